"""The preview of a data file."""
