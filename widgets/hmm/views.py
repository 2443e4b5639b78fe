"""How hidden Markov models and mixtures plug into the window."""

from dataclasses import replace
from functools import partial

from ...engine.catalogue import takes_q
from ...engine.emissions.numeric import Numeric
from ...engine.hmm.model import edits, structure
from ...engine.hmm.model.hmm import HmmDocument
from ...engine.model.document import renamed
from ..common.family_views import FamilyViews, Tab
from ..common.words import tr
from ..graph.editor import GraphEditor
from ..studies.tabs import BOUND, DERIVATION, LANDSCAPE
from .controls import Controls, fill_model_menu
from .data_page import DataPage
from .fit import FitView
from .matrix import MatrixView
from .nodes import ComponentStyle, StateStyle
from .paths import PathsView, work_note
from .portraits import ComponentPortraits, StatePortraits
from .trellis.view import TrellisView
from .unrolled import UnrolledView

MOST_DRAWN_STATES = 12


def _is_numeric(document: HmmDocument) -> bool:
    return isinstance(document.model.emission, Numeric)


def _is_large(document: HmmDocument) -> bool:
    return len(document.model.names) > MOST_DRAWN_STATES


def _rename_column(document: HmmDocument, table: str, column: int, name: str) -> HmmDocument:
    emission = document.model.emission
    if not isinstance(emission, Numeric):
        return structure.set_symbols(document, renamed(emission.names, column, name))
    return (
        structure.set_features(document, renamed(emission.features, column, name))
        if column < len(emission.features)
        else document
    )


_UNROLLED = Tab("unrolled", lambda: tr("Unrolled"), UnrolledView)
_STUDIES = LANDSCAPE, DERIVATION, BOUND
_FIT = Tab(
    "fit", lambda: tr("Data fit"), FitView, _is_numeric, note=lambda _: tr("Drag the handles to change the model")
)

HMM = FamilyViews(
    model_tabs=(
        Tab("graph", lambda: tr("Model"), partial(GraphEditor, StateStyle())),
        Tab("matrix", lambda: tr("Matrix"), MatrixView, lambda document: len(document.model.names) > 5, _is_large),
        _UNROLLED,
    ),
    stage_tabs=(
        Tab("trellis", lambda: tr("Trellis"), TrellisView, note=work_note),
        Tab("paths", lambda: tr("Paths"), PathsView, lambda document: document.algorithm in ("viterbi", "exact")),
        _FIT,
        *_STUDIES,
    ),
    data_page=DataPage,
    controls=Controls,
    fill_model_menu=fill_model_menu,
    portraits=StatePortraits,
    node_colours=True,
    set_locks=edits.set_locks,
    rename_column=_rename_column,
)
MIXTURE = replace(
    HMM,
    model_tabs=(Tab("graph", lambda: tr("Model"), partial(GraphEditor, ComponentStyle())), _UNROLLED),
    stage_tabs=(_FIT, Tab("trellis", lambda: tr("Items"), TrellisView, preferred=takes_q), *_STUDIES),
    portraits=ComponentPortraits,
)
VIEWS = {"hmm": HMM, "mixture": MIXTURE}
