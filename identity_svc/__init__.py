"""The identity service: parties, consent and verification; tenants, staff and API keys."""
