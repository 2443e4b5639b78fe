"""The numbers of a hidden Markov model or a mixture, their file format, and edits to them."""
