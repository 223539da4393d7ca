"""`coverline people`: exporting or erasing a person's data."""
