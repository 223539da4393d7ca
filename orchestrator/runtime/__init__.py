"""What any graph needs in order to run: node wrappers, checkpoints, leases and jobs."""
