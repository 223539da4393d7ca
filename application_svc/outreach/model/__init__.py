"""The records of outreach. They do no I/O."""
