"""Painting, colours and axes, for views that draw themselves."""
