"""What everything else builds on. It imports nothing from the rest of the engine."""
