"""Many fits at once: restarts, numbers of states, and a new model from data."""
