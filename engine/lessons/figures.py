"""The numbers that a caption may name. They come from the scene's own run."""

import re
from dataclasses import dataclass

from ..base.messages import from_log, log_share_text
from ..catalogue import family_of
from ..runs.frame import Frame, Reading, Term
from ..studies.viewing import Viewing, amount, gap_amount
from .lesson import LessonScene
from .snapshots import PinnedRun, finished_frame

_FIGURE = re.compile(
    r"\{((?:start\.|pin\d\.)?(?:log_evidence|elbo|kl|entropy|evidence|share|result|path|paths|work))\}"
)


@dataclass(frozen=True, eq=False)
class Prepared:
    figures: dict[str, str]
    pins: tuple[PinnedRun, ...]


def _of_reading(reading: Reading, viewing: Viewing) -> dict[str, str]:
    if (evidence := reading.evidence) is None:
        return {}
    scale = viewing.scale(reading.rows)
    shown, error = evidence.scaled(scale), reading.error and reading.error * scale
    found = {
        "log_evidence": amount(shown.log_evidence, error),
        "elbo": amount(shown.elbo, error),
        "kl": amount(shown.kl, error or 0.0) if reading.kl_estimated else gap_amount(shown.kl),
        "entropy": amount(shown.entropy),
    }
    if evidence.log_evidence is not None:
        found["evidence"] = "≈ " * (error is not None) + from_log(evidence.log_evidence)
    if evidence.kl is not None:
        found["share"] = "≈ " * reading.kl_estimated + log_share_text(min(-evidence.kl, 0.0))
    return found


def _of_frame(frame: Frame, viewing: Viewing) -> dict[str, str]:
    found, document = _of_reading(frame.reading, viewing), frame.document
    for term in (term for formula in frame.explanation.formulas[:1] for term in formula):
        if isinstance(term, Term) and term.style == "result":
            found["result"] = str(term.text)
    return found | family_of(document).figures(frame)


def prepare(scene: LessonScene) -> Prepared:
    made = (
        PinnedRun.of(n, snapshot, finished_frame(snapshot.run(), snapshot.cursor))
        for n, snapshot in enumerate(scene.pins, 1)
    )
    pins = tuple(pinned for pinned in made if pinned)
    groups = {f"pin{pinned.number}.": _of_reading(pinned.reading, scene.viewing) for pinned in pins}
    if _FIGURE.search(scene.caption):
        run = scene.snapshot.run()
        groups[""] = _of_frame(finished_frame(run, scene.snapshot.cursor), scene.viewing)
        groups["start."] = _of_frame(finished_frame(run, scene.plays_from or 0), scene.viewing)
    return Prepared({prefix + name: text for prefix, group in groups.items() for name, text in group.items()}, pins)


def filled(caption: str, figures: dict[str, str] | None) -> str:
    """Other braces stay as they are. `figures` is None while they are being worked out."""
    return _FIGURE.sub(lambda match: "…" if figures is None else figures.get(match[1], "–"), caption)
