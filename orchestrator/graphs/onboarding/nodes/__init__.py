"""The graph's nodes, a module for each stage. A function's name is a stored format."""
