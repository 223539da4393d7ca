"""One log of what becomes of all of a tenant's sessions, for other systems to follow."""
