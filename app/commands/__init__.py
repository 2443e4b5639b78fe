"""The commands that need no window, and the flags that they share."""
