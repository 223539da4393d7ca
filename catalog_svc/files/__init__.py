"""From an insurer's YAML and CSV files to checked terms, or to problems with a file and a line."""
