"""Value types that the services share."""
