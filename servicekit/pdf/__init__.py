"""What every PDF shares."""
