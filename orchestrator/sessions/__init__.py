"""Sessions: their rows and event log, accepting inputs, and running turns."""
