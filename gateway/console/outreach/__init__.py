"""Pages for leads, follow-up runs, messages and reports."""
