"""What every algorithm shares: frames, evidence, the timeline and results."""
