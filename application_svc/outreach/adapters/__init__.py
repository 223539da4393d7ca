"""The providers that carry messages, and their webhooks."""
