"""The Stage's tabs that every family shares."""

from ...engine.catalogue import takes_q
from ..common.family_views import Tab
from ..common.words import tr
from .bound import BoundView
from .derivation import DerivationView
from .gradients import GradientsView
from .landscape import LandscapeView

GRADIENTS = Tab("gradients", lambda: tr("Gradients"), GradientsView, lambda document: document.algorithm == "sgvi")
LANDSCAPE = Tab("landscape", lambda: tr("Landscape"), LandscapeView, takes_q)
DERIVATION = Tab("derivation", lambda: tr("Derivation"), DerivationView)
BOUND = Tab("bound", lambda: tr("Bound"), BoundView)
