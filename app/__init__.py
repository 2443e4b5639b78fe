"""The command line, the window, the open document and the threads that serve it."""

import os

# OpenBLAS's threads wait for each other, so beside the window or any busy program they are far slower than one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
