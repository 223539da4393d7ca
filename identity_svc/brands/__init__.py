"""What each tenant looks like to its customers."""
