"""The experiments, which take the Stage's place."""

from ..kit import Tab
from ..words import tr
from .methods import MethodsView

EXPERIMENTS = (Tab("methods", lambda: tr("Methods"), MethodsView),)
