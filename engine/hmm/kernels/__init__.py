"""The recursions over a sequence. They see start, transition and likelihoods, never the kind of emission."""
