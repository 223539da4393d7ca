"""Pages for products and market rules."""
