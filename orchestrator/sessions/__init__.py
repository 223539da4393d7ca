"""Sessions: their rows and event log, the door that inputs come through, and running turns."""
