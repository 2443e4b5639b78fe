"""What every view shares: the scene, words, and plain controls."""
