"""Writing a file whole or not at all."""

import gzip
import os
import platform
import shutil
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO
from uuid import uuid4

from . import disk
from .messages import InputError, say
from .progress import pulse

Fill = Callable[[IO[bytes]], object]

_COMPUTER = f"{zlib.crc32(platform.node().encode(errors='replace')):08x}"
_ABANDONED_SECONDS = 24 * 3600
"""A draft from another computer that shares the folder is left this long, since its process cannot be seen."""
_DESCRIPTOR_FOLDERS = ("/dev", "/dev/fd", "/proc/self/fd")


@contextmanager
def saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = disk.cause_of(error)
        raise InputError(say("{path} could not be saved: {cause}.", path=str(path), cause=cause)) from None


def _is_abandoned(draft: Path) -> bool:
    import psutil

    _, computer, process, _ = draft.name.split("-")
    if computer == _COMPUTER and not psutil.pid_exists(int(process)):
        return True
    return time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS


def remove_abandoned_drafts(folder: Path) -> None:
    """A process that is killed in the middle of a save leaves its draft behind."""
    with suppress(OSError):
        for draft in folder.glob(".elboroom-*-*-*.tmp"):
            with suppress(OSError, ValueError, OverflowError):
                if _is_abandoned(draft):
                    draft.unlink()


def replace_whole(path: Path, fill: Fill) -> None:
    """Writes beside the target and renames, so that a failure leaves the old file whole."""
    target = Path(os.path.realpath(path))  # write through a link, not over it
    if target.exists():
        target.open("a").close()  # a rename would replace even a read-only file
    remove_abandoned_drafts(target.parent)
    draft = target.parent / f".elboroom-{_COMPUTER}-{os.getpid()}-{uuid4().hex}.tmp"
    try:
        with draft.open("xb") as file:
            fill(file)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def is_stream(path: Path) -> bool:
    """A pipe, a device, or a name such as /dev/stdout for something that is already open."""
    if not os.path.exists(path) or os.path.isdir(path):
        return False
    return not os.path.isfile(path) or os.path.dirname(os.path.abspath(path)) in _DESCRIPTOR_FOLDERS


def _fill_in_order(fill: Fill, write: Callable[[bytes], object]) -> None:
    """For what cannot seek. The writers of archives and films go back to mend their headers."""
    with TemporaryFile() as staged:
        fill(staged)
        staged.seek(0)
        while piece := staged.read(1 << 18):
            pulse()
            write(piece)


def _fill_packed(fill: Fill, file: IO[bytes]) -> None:
    with gzip.GzipFile(filename="", mode="wb", compresslevel=6, fileobj=file, mtime=0) as packed:
        _fill_in_order(fill, packed.write)


def write(path: Path, fill: Fill) -> None:
    """A name that ends in .gz is compressed."""
    if path.suffix.lower() == ".gz":
        fill = partial(_fill_packed, fill)
    with saving(path):
        if is_stream(path):
            with path.open("ab") as stream:
                _fill_in_order(fill, stream.write)
        else:
            replace_whole(path, fill)


def write_text(path: Path, pieces: Iterable[str], *, to_reopen: bool = False) -> None:
    def fill(file: IO[bytes]) -> None:
        size = 0
        for piece in pieces:
            pulse()
            size += file.write(piece.encode(errors="replace"))  # a title from a file's name need not be Unicode
            if to_reopen and size > disk.MOST_BYTES:
                raise InputError(
                    say("{path} was not saved: past the limit of 1 GB, it could not be opened again.", path=str(path))
                )

    write(path, fill)
