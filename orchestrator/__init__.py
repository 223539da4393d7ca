"""Runs the graphs, and holds sessions, their turns and transcripts, and background jobs."""
