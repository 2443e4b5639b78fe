"""The compiled loops of sampling and coordinate ascent."""
