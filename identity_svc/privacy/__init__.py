"""A person across their parties: links, export, erasure and pruning."""
