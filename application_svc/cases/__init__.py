"""A case: all that one session has given, been offered and agreed to, up to submission."""
