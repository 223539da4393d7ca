"""Personal data across all services: retention, export and erasure."""
