"""Lifecycle events, signed and posted to the addresses that a tenant has named."""
