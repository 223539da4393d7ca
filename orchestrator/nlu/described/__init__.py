"""Reads any field from its own description: its type, label, question, choices and cues."""
