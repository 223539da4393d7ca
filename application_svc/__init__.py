"""A case, from needs to submission."""
