"""The customer's pages. The server draws all the HTML, and every form works with no script."""
