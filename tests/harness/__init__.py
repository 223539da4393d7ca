"""What tests need in order to run Coverline for real."""
