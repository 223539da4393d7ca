"""Reads lists of people as spreadsheets save them. It knows no database and no service."""
