"""The ledger: each sale file's amounts and references, for finance. It names nobody."""
