"""Observations: their columns, their sequences, and holding some out."""
