"""Plumbing that the services share. No entities."""
