"""The graph editor, which serves every family."""
