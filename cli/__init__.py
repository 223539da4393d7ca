"""The `coverline` command: the only package that may import every service."""
