"""The signed evidence of a sale, and the summary that the customer gets of it."""
