"""Two Gaussian hidden variables, seen through a quadratic and Gaussian noise."""
