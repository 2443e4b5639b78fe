"""A machine's numbers, their file format, and edits to them."""
