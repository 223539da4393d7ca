"""What a model is asked to do: extract values, or write prose."""
