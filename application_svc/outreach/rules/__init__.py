"""The rules of outreach. They do no I/O."""
