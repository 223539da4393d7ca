"""Stand-ins for outside systems, served over real HTTP."""
