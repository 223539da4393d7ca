"""What runs around every request: limits, metrics, security headers and the client's address."""
