"""What staff do with sessions: the queue, claims, drafts and notes, and the view from inside."""
