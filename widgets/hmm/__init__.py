"""Views of hidden Markov models and mixtures."""
