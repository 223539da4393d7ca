"""Measurements, each run by the command that its figures are given with in docs/."""
