"""`/docs`: the API's reference, drawn from its OpenAPI document."""
