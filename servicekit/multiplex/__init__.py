"""Many server streams over one gRPC call. multiplex.proto says why, and what is said."""

MOST_STREAMS = 64
WINDOW = 16
