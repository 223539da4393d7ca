"""What the customer's pages and the console share: forms, templates, styles and scripts."""
