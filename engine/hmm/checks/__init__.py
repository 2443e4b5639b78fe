"""What can be wrong with a model, a fit or a run."""
