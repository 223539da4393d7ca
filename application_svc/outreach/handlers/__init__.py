"""Translates between gRPC and the actions."""
