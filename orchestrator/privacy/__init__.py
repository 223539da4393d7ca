"""The end of personal data: retention, export and erasure."""
