"""The onboarding conversation. Start with graph.py, and then routes.py."""
