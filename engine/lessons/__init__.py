"""Lessons: lists of scenes, each a run at a cursor with its panels and a caption. In code a scene is a `Slide`."""
