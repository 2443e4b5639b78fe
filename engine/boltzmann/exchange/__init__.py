"""To and from scikit-learn, PyTorch, dimod, UAI and CSV."""
