"""The command line, the window, the open document and the threads that serve it."""
