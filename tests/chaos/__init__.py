"""The fault run: conversations through real processes that are killed, frozen and cut off."""
