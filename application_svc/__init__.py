"""The application service: cases, approvals, sale files and outreach."""
