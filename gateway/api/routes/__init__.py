"""The API's routes, by resource. Each names an address, its RPC and the required fields."""
