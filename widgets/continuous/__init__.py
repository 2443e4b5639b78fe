"""The views of the continuous model."""
