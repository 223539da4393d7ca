"""Carries approved messages from the outbox to their providers."""
