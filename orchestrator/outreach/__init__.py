"""Leads, the runs that follow them up, and the delivery of their messages."""
