"""What kernels share. A kernel may call helpers in its own file and in this package, and no others."""
