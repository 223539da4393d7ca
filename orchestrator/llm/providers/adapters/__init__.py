"""A module for each provider, imported only if it is configured.

Each has `connect(environ, http) -> Ask`. It makes one SDK client, which all its models share.
"""
