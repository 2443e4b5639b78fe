"""The numbers about paths that a caption may name."""

import math

from ...base.messages import from_log, log_share_text
from ...runs.frame import Frame
from .pictures import Trellis

MOST_SPELLED = 12


def path_figures(frame: Frame) -> dict[str, str]:
    document = frame.document
    names, steps = document.model.names, len(document.data[document.selected])
    found = {"paths": from_log(steps * math.log(len(names)), 3), "work": f"{len(names) ** 2 * steps:,}"}
    if isinstance(frame.picture, Trellis) and frame.picture.routes:
        route = frame.picture.routes[-1]
        found["path"] = " ".join(names[state] for state in route.states[:MOST_SPELLED])
        if steps > MOST_SPELLED:
            found["path"] += " …"
        if route.log_share is not None:
            found["share"] = log_share_text(route.log_share)
    return found
