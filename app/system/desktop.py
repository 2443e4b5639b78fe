"""Checks that Qt can open a window here, because otherwise it aborts with a message that names no remedy."""

import ctypes
import os
import sys

from ...engine.base.messages import InputError, say

# Each library that Qt needs and does not bring, with its package on Debian and Ubuntu.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-randr.so.0": "libxcb-randr0",
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def require_qt() -> None:
    if not sys.platform.startswith("linux"):
        return
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    needed = ALWAYS | (FOR_X11 if platform == "xcb" else {})
    if missing := {library: package for library, package in needed.items() if not _loads(library)}:
        raise InputError(
            say(
                "Qt needs system libraries that are missing: {libraries}.\n"
                "On Debian or Ubuntu: sudo apt install {packages}",
                libraries=", ".join(missing),
                packages=" ".join(missing.values()),
            )
        )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise InputError(say("There is no display to open a window on. `elboroom run` works without one."))
