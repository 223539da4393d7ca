"""How a case may change. Each rule takes a case and returns the next, or refuses. No I/O."""
