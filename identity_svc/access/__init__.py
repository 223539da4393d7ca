"""Tenants, their staff and API keys, and the ways in which those get tokens."""
