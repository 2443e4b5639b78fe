"""The experiments, which take the Stage's place."""

from ...engine.catalogue import family_of
from ..common.family_views import Tab
from ..common.words import tr
from .methods import MethodsView
from .restarts import RestartsView
from .sweep import SweepView

EXPERIMENTS = (
    Tab("methods", lambda: tr("Methods"), MethodsView),
    Tab("restarts", lambda: tr("Restarts"), RestartsView, lambda document: bool(family_of(document).restarts)),
    Tab("sweep", lambda: tr("States"), SweepView, lambda document: bool(family_of(document).sweep)),
)
