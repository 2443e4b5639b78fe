"""How the continuous model plugs into the window."""

from ..common.family_views import FamilyViews, Tab
from ..common.words import tr
from ..studies.tabs import BOUND, DERIVATION, GRADIENTS, LANDSCAPE
from .data_page import DataPage
from .diagram import DiagramView
from .plane import PlaneView

CONTINUOUS = FamilyViews(
    model_tabs=(Tab("graph", lambda: tr("Model"), DiagramView),),
    stage_tabs=(Tab("posterior", lambda: tr("Posterior"), PlaneView), GRADIENTS, LANDSCAPE, DERIVATION, BOUND),
    data_page=DataPage,
    locates_gap=False,
)
VIEWS = {"continuous": CONTINUOUS}
