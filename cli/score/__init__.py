"""`coverline score`: plays scripted customers in their own words, and measures how they fare."""
