"""Extractors for car insurance: vehicles, drivers and incidents."""
