"""Distributions over the free units, and what is computed from them."""
