"""Exact sums over the configurations of free units: three methods, and the choice between them."""
