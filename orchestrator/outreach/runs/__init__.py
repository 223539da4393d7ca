"""Follow-up runs: starting them, advancing their graph in jobs, and their status."""
