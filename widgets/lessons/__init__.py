"""The widgets of a lesson: its caption bar and its editor."""
