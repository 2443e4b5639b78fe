"""The parts of the Inspector that every family shares."""
