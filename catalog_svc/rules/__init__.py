"""What a product is and what it makes of a customer's facts. Nothing here does I/O.

`product` and `fields` are a file as it was written. `terms` binds its names and checks its
formulas, so that `evaluation` can apply it to any facts without failing halfway.
"""
