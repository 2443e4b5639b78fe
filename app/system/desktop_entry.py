"""`elboroom desktop-entry`: puts ELBO Room among a Linux desktop's applications."""

import argparse
import re
import sys
from collections.abc import Sequence

from platformdirs import user_data_path

from ...engine.base import writing
from ...engine.base.messages import InputError, say
from ...resources import ICON

ENTRY = """[Desktop Entry]
Type=Application
Name=ELBO Room
Comment=Draw a model, and watch log p(v) split into ELBO and KL
Comment[zh_CN]=画出模型，看 log p(v) 分解为 ELBO 与 KL
Exec={python} -P -m elboroom.app %f
Icon=elboroom
Terminal=false
Categories=Education;Science;Math;
Keywords=HMM;Markov;Boltzmann;inference;variational;
StartupWMClass=elboroom
"""


def _argument(text: str) -> str:
    """As the Desktop Entry Specification asks: quoted as an argument, and then escaped as a string."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", text).replace("\\", "\\\\").replace("%", "%%") + '"'


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="elboroom desktop-entry", description="Add ELBO Room to your Linux desktop's applications."
    )
    parser.add_argument("--remove", action="store_true", help="take it out again")
    options = parser.parse_args(arguments)
    if sys.platform in ("win32", "darwin"):
        raise InputError(say("Desktop entries are for Linux."))
    shared = user_data_path()
    files = {
        shared / "applications" / "elboroom.desktop": ENTRY.format(python=_argument(sys.executable)),
        shared / "icons" / "hicolor" / "scalable" / "apps" / ICON.name: ICON.read_text(encoding="utf-8"),
    }
    for path, content in files.items():
        with writing.saving(path):
            if options.remove:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                writing.write_text(path, [content])
        print(say("Removed {path}", path=str(path)) if options.remove else say("Wrote {path}", path=str(path)))
    return 0
