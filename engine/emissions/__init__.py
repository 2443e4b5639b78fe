"""How a state produces an observation: one module for each kind."""
