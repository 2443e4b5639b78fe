"""Starts ELBO Room, as the `elboroom` command does."""

import sys

from elboroom.app.cli import main

if __name__ == "__main__":
    sys.exit(main())
