"""Reads and writes the rows of outreach, inside a transaction that it is given."""
