"""Pages for signing in, accounts, staff and API keys."""
