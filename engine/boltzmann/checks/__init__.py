"""What can be wrong with a fit or a run."""
