"""The outside systems that help to verify a party. docs/outside-systems.md has their formats."""
