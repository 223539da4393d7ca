"""`coverline play`: conversations written as YAML, played against a running stack."""
