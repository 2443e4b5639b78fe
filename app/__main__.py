"""`python -m elboroom.app`, for where the `elboroom` command is not on the path."""

from .cli import main

raise SystemExit(main())
