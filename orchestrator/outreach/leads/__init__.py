"""Takes leads in: one at a time, from a file, and from sessions that came to nothing."""
