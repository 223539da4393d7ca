"""The catalog service: products, eligibility, ranking and rating. It holds no customer data."""
