"""Models from other tools, and data as people save it."""
