"""The experiments, which take the Stage's place."""

from ...engine.experiments.restarts import can_restart
from ..common.family_views import Tab
from ..common.words import tr
from .methods import MethodsView
from .restarts import RestartsView
from .sweep import SweepView

EXPERIMENTS = (
    Tab("methods", lambda: tr("Methods"), MethodsView),
    Tab("restarts", lambda: tr("Restarts"), RestartsView, can_restart),
    Tab("sweep", lambda: tr("States"), SweepView, lambda document: document.model.family in ("hmm", "mixture")),
)
