"""The gRPC services. Each handler translates between its messages and the rules."""
