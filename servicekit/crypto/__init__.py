"""Encryption of personal data at rest, and the keys for it."""
