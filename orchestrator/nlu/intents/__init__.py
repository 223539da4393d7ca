"""What a message does in the conversation: asks, agrees, chooses, or wanders off."""
