"""The HTTP API and web pages. No database and no business rule."""
