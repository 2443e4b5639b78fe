"""To and from hmmlearn, scikit-learn and CSV."""
