"""Hidden Markov models, and mixtures as the case with no memory."""
