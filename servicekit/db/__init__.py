"""PostgreSQL: connections, statements, and the tables that several services have."""
