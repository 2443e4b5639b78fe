"""Results as CSV, and models for other tools."""
