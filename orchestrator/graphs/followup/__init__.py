"""Following a lead up: it is scored, researched and drafted for, approved and reported on."""
