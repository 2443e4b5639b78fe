"""For a caller that needs an estimate at once, and will ask again for a better one."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

hurried = ContextVar("hurried", default=False)


@contextmanager
def first_round_only() -> Iterator[None]:
    token = hurried.set(True)
    try:
        yield
    finally:
        hurried.reset(token)
