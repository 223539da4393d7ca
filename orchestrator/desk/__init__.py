"""What staff do with sessions: claims, notes and drafts, approvals, details and the dashboard."""
