"""Products, eligibility, ranking and rating. Holds no customer data."""
