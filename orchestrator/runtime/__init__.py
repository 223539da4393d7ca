"""What any graph needs to run: its rules of shape, its checkpoints and its lease."""
