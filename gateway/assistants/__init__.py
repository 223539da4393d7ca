"""`/mcp`: the Model Context Protocol, by which an AI assistant shops for its user."""
