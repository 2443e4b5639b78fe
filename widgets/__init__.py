"""Views that draw a scene and emit intents. They hold no document and start no work."""
