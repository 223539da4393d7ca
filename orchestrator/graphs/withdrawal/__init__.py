"""Withdrawing a submitted application: a small graph on the session's own link and transcript."""
