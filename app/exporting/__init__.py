"""Figures, films and tables, from the window or the command line."""
