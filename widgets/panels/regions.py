"""The four regions together, and where each goes when only some are shown."""

from PySide6.QtCore import QRectF

from ...engine.studies.study import Study
from ...engine.studies.viewing import Viewing
from ..common.scene import Intents, Scene
from .evidence import EvidencePanel
from .inspector import Inspector
from .model import ModelPanel
from .stage import Stage
from .tabbed import TabbedCard

GAP = 9
HEADLINE_HEIGHT = 46
LEFT, RIGHT = ("model", "inspector"), ("stage", "evidence")


def _cut(box: QRectF, share: float, *, across: bool) -> tuple[QRectF, QRectF]:
    if across:
        width = (box.width() - GAP) * share
        return QRectF(box.left(), box.top(), width, box.height()), box.adjusted(width + GAP, 0, 0, 0)
    height = (box.height() - GAP) * share
    return QRectF(box.left(), box.top(), box.width(), height), box.adjusted(0, height + GAP, 0, 0)


def arranged(viewing: Viewing, box: QRectF) -> dict[str, QRectF]:
    left, right = ([region for region in side if region in viewing.regions] for side in (LEFT, RIGHT))
    boxes = _cut(box, 0.32 if "inspector" in left else 0.38, across=True) if left and right else (box, box)
    places = dict(zip(left, _cut(boxes[0], 0.54, across=False) if len(left) > 1 else boxes[:1], strict=False))
    if len(right) < 2:
        return places | dict.fromkeys(right, boxes[1])
    if "curves" in viewing.hidden:
        halves = _cut(boxes[1], 1 - HEADLINE_HEIGHT / (box.height() - GAP), across=False)
    else:
        abreast = not left and box.width() > 1.9 * box.height()
        halves = _cut(boxes[1], 0.54 if abreast else 0.63, across=abreast)
    return places | dict(zip(right, halves, strict=True))


class Regions:
    def __init__(self, intents: Intents, scene: Scene) -> None:
        self.model, self.inspector = ModelPanel(intents, scene), Inspector(intents, scene)
        self.stage, self.evidence = Stage(intents, scene), EvidencePanel(intents, scene)
        self.cards: dict[str, TabbedCard] = {
            card.region: card for card in (self.stage, self.evidence, self.model, self.inspector)
        }
        """In the order in which they matter during a run."""

    def shown(self, viewing: Viewing) -> list[TabbedCard]:
        return [card for region, card in self.cards.items() if region in viewing.regions]

    def studies(self, viewing: Viewing) -> tuple[Study, ...]:
        views = [card.view for card in self.shown(viewing) if card.region != "inspector"]
        return tuple(dict.fromkeys(study for view in views for study in view.studies()))
