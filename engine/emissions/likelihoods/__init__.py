"""The arithmetic of each kind of emission: likelihoods, expected statistics and the M-step."""
