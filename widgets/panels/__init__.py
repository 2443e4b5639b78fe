"""The window's four regions, and the transport above them."""
