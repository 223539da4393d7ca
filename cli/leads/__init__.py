"""`coverline leads`: importing leads from a file."""
