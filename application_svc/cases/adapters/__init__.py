"""The outside systems that a case reaches. docs/outside-systems.md has their formats."""
