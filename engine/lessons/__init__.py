"""Lessons: ordered scenes, each a snapshot of a run with a caption."""
