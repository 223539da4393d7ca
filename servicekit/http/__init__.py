"""Serving HTTP, and calling outside systems over it."""
