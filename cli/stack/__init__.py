"""The whole of Coverline on one machine, as `coverline up` runs it."""
