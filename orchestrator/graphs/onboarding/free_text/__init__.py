"""Turns a message in the customer's own words into a reply that the graph can act on."""
