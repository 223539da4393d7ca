"""Runs the graphs: sessions, turns, the event log and reading."""
