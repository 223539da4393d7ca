"""Leads, what follow-up runs make of them, and the outbox."""
