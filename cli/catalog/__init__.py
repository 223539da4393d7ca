"""`coverline catalog`: products and market rules, from files to sale."""
