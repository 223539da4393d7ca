"""The pydantic models of the protos' messages, which the API and the pages both use."""
