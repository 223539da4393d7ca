"""Finders, which take one kind of value off the page, and the rules that give each a slot."""
