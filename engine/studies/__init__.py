"""Closer looks at a frame. A view asks for one, and the worker adds the answer to the frame. None loads numba."""
