"""Distributions over paths, and what is computed from them."""
