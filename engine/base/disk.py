"""Reading a file within the limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .memory import require_memory
from .messages import InputError, say
from .progress import pulse

MOST_BYTES, MOST_TEXT_BYTES = 1 << 30, 256 << 20
GZIP, ZIP = b"\x1f\x8b", b"PK\x03\x04"
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, RuntimeError)
"""What the standard library raises on a broken or encrypted archive."""
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "gb18030": "GB 18030",
    "big5": "Big5",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
}
"""Those that spreadsheets and editors write. Among all that there are, a short file is often taken for a rare one."""


def ending(path: Path) -> str:
    """In lower case, and looking past .gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


@contextmanager
def naming(name: object) -> Iterator[None]:
    """Puts a file's name before any complaint."""
    try:
        yield
    except InputError as error:
        error.message = say("{path}: {cause}", path=str(name), cause=error.message)
        error.args = (error.message,)
        raise
    except MemoryError:
        with naming(name):
            raise InputError(say("There is not enough memory for this model and data.")) from None
    except RecursionError:
        with naming(name):
            raise InputError(say("The brackets in this file are nested too deeply.")) from None


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def damaged() -> InputError:
    return InputError(say("The file is damaged, or was only partly written."))


def _require_unpackable(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError(say("Unpacked, the file is larger than the limit of 1 GB."))


def _require_short(size: int) -> None:
    if size > MOST_TEXT_BYTES:
        raise InputError(say("The text is larger than the limit of 256 MB."))


def read_bytes(path: Path, *, text: bool = False) -> bytes:
    """A gzipped file comes unpacked. Saying that it is `text` only makes a refusal quicker."""
    try:
        size = path.stat().st_size
        if size > MOST_BYTES:
            raise InputError(say("The file is larger than the limit of 1 GB."))
        require_memory(size)
        with path.open("rb") as file:
            pieces = [file.read(size)]
            while piece := file.read(1 << 22):  # a pipe or a device has no size, and may have no end
                if (size := size + len(piece)) > MOST_BYTES:
                    raise InputError(say("The file is larger than the limit of 1 GB."))
                pieces.append(piece)
                pulse()
        content = b"".join(pieces)
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(say("The file cannot be read: {cause}.", cause=cause_of(error))) from None
    if not content.startswith(GZIP):
        return content
    try:
        with gzip.open(io.BytesIO(content)) as file:
            while file.read(1 << 22):  # measured first, so that refusing it takes no memory
                (_require_short if text else _require_unpackable)(file.tell())
                pulse()
            require_memory(2 * file.tell())
        return gzip.decompress(content)
    except DAMAGE:
        raise damaged() from None


@contextmanager
def archive(content: bytes) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as opened:
            _require_unpackable(size := sum(entry.file_size for entry in opened.infolist()))
            require_memory(2 * size)
            yield opened
    except InputError:
        raise
    except (*DAMAGE, ValueError):
        raise damaged() from None


def decoded(content: bytes, encoding: str | None = None) -> str:
    import chardet

    _require_short(len(content))
    known = [*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32"]
    encoding = encoding or chardet.detect(content, max_bytes=len(content) + 1, include_encodings=known)["encoding"]
    if encoding is None:
        raise InputError(say("The file does not hold text."))
    try:
        return content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(say("The file is not text in the encoding {encoding}.", encoding=encoding)) from None
    except LookupError:
        raise InputError(say("There is no encoding called {encoding}.", encoding=encoding)) from None
