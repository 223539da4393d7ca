"""The business actions: a rule, applied under the lock of its case and saved with an audit row."""
