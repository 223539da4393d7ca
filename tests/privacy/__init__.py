"""Retention, export, erasure and returning customers. A package, so that they share a stack."""
