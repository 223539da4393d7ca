"""Stand-ins for outside systems, served over real HTTP."""

# On every answer, so that `coverline doctor` knows the sandbox behind any address.
HEADER = "Coverline-Sandbox"
