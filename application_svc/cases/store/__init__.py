"""Reads and writes rows, always within what the caller may see."""
