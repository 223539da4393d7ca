"""All that the service holds of a person: export, erasure and pruning."""
