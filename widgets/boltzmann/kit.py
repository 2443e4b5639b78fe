"""How Boltzmann machines plug into the window."""

from functools import partial

from ...engine.boltzmann.settings import SetUnit
from ..graph.editor import GraphEditor
from ..kit import Kit, Tab
from ..words import tr
from .bars import PosteriorView
from .chains import ChainsView, chains_note
from .data_page import DataPage
from .nodes import UnitStyle

BOLTZMANN = Kit(
    model_tabs=(Tab("graph", lambda: tr("Model"), partial(GraphEditor, UnitStyle())),),
    stage_tabs=(
        Tab(
            "chains", lambda: tr("Chains"), ChainsView, lambda document: document.algorithm == "gibbs", note=chains_note
        ),
        Tab("posterior", lambda: tr("Posterior"), PosteriorView),
    ),
    data_page=DataPage,
    takes=lambda document, intervention: isinstance(intervention, SetUnit) and document.algorithm != "exact",
)
