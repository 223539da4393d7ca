"""`coverline keys`: an installation's keys, their rotation, and certificates."""
