"""Nothing that is wrong with the cache of kernels can stop a run or change its result."""

import errno

import numpy as np
import pytest

from elboroom.engine.base import writing
from elboroom.engine.compiled import cache
from elboroom.engine.compiled.jit import kernel


def total(values):
    found = 0.0
    for value in values:
        found += value
    return found


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "kernels")
    return cache.FOLDER


def compiles():
    """Whether a fresh copy of the kernel had to, as in another process."""
    fresh = kernel(total)
    assert fresh(np.arange(5.0)) == 10
    return not fresh._cache_hits


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


@pytest.mark.parametrize("damage", [flipped, lambda content: content[:-9], lambda content: b"", lambda _: b"\0" * 99])
def test_a_damaged_kernel_is_compiled_again_and_mended(folder, damage):
    assert (compiles(), compiles()) == (True, False)
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert (compiles(), compiles()) == (True, False)


def test_a_folder_that_cannot_be_made_is_done_without(folder):
    folder.write_text("in the way")
    assert (compiles(), compiles()) == (True, True)


def test_a_full_disk_leaves_nothing_behind(folder, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(writing.os, "fsync", full)
    assert (compiles(), compiles()) == (True, True)
    assert not list(folder.iterdir())


def test_each_signature_has_its_own_code(folder):
    for _ in range(2):
        fresh = kernel(total)
        assert (fresh(np.arange(4)), fresh(np.arange(4.0)[::2]), fresh(np.arange(4.0))) == (6, 2, 6)
    assert len(fresh._cache_hits) == 3
