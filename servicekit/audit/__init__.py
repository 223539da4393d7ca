"""The append-only audit trail that each service keeps, and the RPC that lists it."""
