"""Parties, consent and verification; tenants, staff and API keys."""
