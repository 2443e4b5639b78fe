"""How Boltzmann machines plug into the window."""

from dataclasses import replace
from functools import partial

from ...engine.boltzmann.model import edits
from ...engine.boltzmann.model.machine import BoltzmannDocument
from ..common.family_views import FamilyViews, Tab
from ..common.words import tr
from ..graph.editor import GraphEditor
from ..studies.tabs import BOUND, DERIVATION, GRADIENTS, LANDSCAPE
from .bars import PosteriorView
from .chains import ChainsView, chains_note
from .commands import fill_model_menu
from .controls import Controls
from .cost import CostView
from .data_page import DataPage
from .learning import LearningView, learning_note
from .mixing import MixingView
from .nodes import UnitStyle
from .paint import PaintView
from .portraits import UnitPortraits
from .repair import RepairView
from .statistics import StatisticsView
from .weights import WeightsView

MOST_CLEAR_UNITS, MOST_CLEAR_LINKS = 20, 60
MOST_DRAWN_UNITS, MOST_DRAWN_LINKS = 300, 600


def _is_large(document: BoltzmannDocument) -> bool:
    return len(document.model.names) > MOST_CLEAR_UNITS or len(document.model.links) > MOST_CLEAR_LINKS


def _is_crowded(document: BoltzmannDocument) -> bool:
    """Well past large, so that the graph does not vanish under someone who is drawing it."""
    return len(document.model.names) > 2 * MOST_CLEAR_UNITS or len(document.model.links) > 3 * MOST_CLEAR_LINKS


def _can_be_drawn(document: BoltzmannDocument) -> bool:
    if _is_large(document) and _has_image(document):
        return False
    return len(document.model.names) <= MOST_DRAWN_UNITS and len(document.model.links) <= MOST_DRAWN_LINKS


def _has_image(document: BoltzmannDocument) -> bool:
    return document.model.image is not None


def _learns(document: BoltzmannDocument) -> bool:
    return document.algorithm == "em"


def _samples(document: BoltzmannDocument) -> bool:
    return document.algorithm == "gibbs"


def _infers_image(document: BoltzmannDocument) -> bool:
    return _has_image(document) and not _learns(document)


def _is_derived(document: BoltzmannDocument) -> bool:
    """The Stage has room for five tabs, and an image's configurations are too many to list."""
    return not _has_image(document)


BOLTZMANN = FamilyViews(
    model_tabs=(
        Tab("graph", lambda: tr("Model"), partial(GraphEditor, UnitStyle()), _can_be_drawn),
        Tab("image", lambda: tr("Image"), PaintView, _has_image, _infers_image),
        Tab("weights", lambda: tr("Weights"), WeightsView, _is_large, _is_crowded),
    ),
    stage_tabs=(
        Tab("image", lambda: tr("Images"), RepairView, _infers_image),
        Tab("chains", lambda: tr("Chains"), ChainsView, _samples, note=chains_note),
        Tab("mixing", lambda: tr("Mixing"), MixingView, _samples),
        Tab("posterior", lambda: tr("Posterior"), PosteriorView, lambda document: not _learns(document)),
        Tab("cost", lambda: tr("Cost"), CostView, lambda document: document.algorithm == "exact"),
        Tab("learning", lambda: tr("Learning"), LearningView, _learns, note=learning_note),
        Tab("statistics", lambda: tr("Statistics"), StatisticsView, _learns),
        GRADIENTS,
        LANDSCAPE,
        replace(DERIVATION, offered=_is_derived),
        BOUND,
    ),
    data_page=DataPage,
    controls=Controls,
    fill_model_menu=fill_model_menu,
    portraits=UnitPortraits,
    set_locks=edits.set_locks,
)
VIEWS = {"boltzmann": BOLTZMANN}
