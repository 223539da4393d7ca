"""The transactions of outreach."""
