"""Translates gRPC calls into actions, and their results back. One file for each service."""
