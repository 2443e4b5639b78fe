"""The threads beside the window's: the run, background jobs and diagnosis."""
