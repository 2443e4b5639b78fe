"""The parts of the Evidence region."""
