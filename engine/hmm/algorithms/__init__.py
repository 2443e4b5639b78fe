"""The runs that can be played."""
