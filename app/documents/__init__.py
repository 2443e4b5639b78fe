"""The open document: its history, its file, and the ways in which one arrives."""
