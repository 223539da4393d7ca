"""Translates gRPC calls into actions, and their results back."""
