"""The inbox: the queue of sessions, and the one that an agent has open."""
