"""What the graphs of a conversation share: its state, its prompts and its inputs."""
