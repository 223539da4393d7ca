"""Language models, which help to read and to write, and never decide."""
