"""Compiled kernels on disk. Whatever is wrong with the cache, the worst that follows is compiling again.

numba's own cache raises when a file is damaged or the disk is full, and runs whatever machine code it finds. Here
each kernel and signature has one file, named by all that it depends on and checked as it is read.
"""

import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import numba
from numba.core import serialize
from numba.core.base import BaseContext
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from platformdirs import user_cache_dir

from ..base import writing

# A kernel is named by its own file, and the helpers that it may call in this package name the folder.
_HELPERS = sha256(b"".join(file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py")))).hexdigest()
FOLDER = Path(numba.config.CACHE_DIR or user_cache_dir("elboroom", appauthor=False)) / f"kernels-{_HELPERS[:12]}"


@cache
def _digest_of(source: str) -> str:
    return sha256(Path(source).read_bytes()).hexdigest()


class KernelCache(NullCache):
    def __init__(self, function: Callable[..., object]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"
        self._source = _digest_of(function.__code__.co_filename)

    def _file(self, signature: object, context: BaseContext) -> Path:
        machine = context.codegen().magic_tuple()
        key = repr((self._name, self._source, str(signature), machine, numba.__version__, sys.version))
        return FOLDER / sha256(key.encode()).hexdigest()[:32]

    def load_overload(self, signature: object, context: BaseContext) -> CompileResult | None:
        try:
            checked = zlib.decompress(self._file(signature, context).read_bytes())
            return CompileResult._rebuild(context, *pickle.loads(checked))
        except Exception:  # unpickling can raise anything
            return None

    def save_overload(self, signature: object, compiled: CompileResult) -> None:
        if compiled.library.has_dynamic_globals:  # addresses in this process mean nothing in another
            return
        content = zlib.compress(serialize.dumps(compiled._reduce()))
        with suppress(OSError):
            FOLDER.mkdir(parents=True, exist_ok=True)
            writing.replace_whole(self._file(signature, compiled.target_context), lambda file: file.write(content))
