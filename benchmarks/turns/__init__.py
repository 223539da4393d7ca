"""What a turn costs, against the targets in docs/performance.md. `make bench` runs it."""
