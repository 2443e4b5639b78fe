"""The document format."""
