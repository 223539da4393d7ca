"""Tools that generate files in this repository. They are not in the wheel."""
