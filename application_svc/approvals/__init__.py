"""What waits for a manager: a referral, a withdrawal or a message draft."""
