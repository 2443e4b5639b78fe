"""Views that run many things in the background and set the results side by side."""
