"""The words and pictures of a frame."""
