"""Who may be sent marketing: people from lists, their consents, and opt-outs."""
