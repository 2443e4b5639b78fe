"""How a family lists an algorithm. Menus, forms, `--set`, saving and the transport all follow from this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..base.messages import Message
from ..runs.algorithm import Iterative, Run
from ..runs.interventions import Intervention
from ..runs.timeline import Timeline
from .settings import NoSettings


@dataclass(frozen=True)
class Entry:
    title: Message
    make: Callable[..., Run | Iterative[Any]]
    """Takes a document and its settings."""
    settings: type = NoSettings
    iterative: bool = False
    random: bool = False
    learns: bool = False
    answers: Mapping[str, Message] = field(default_factory=dict)
    """What the Stage can show, the default first."""
    interactive: bool = False
    """Whether `make` also takes `interactive`, and then leaves out slow work that only results need."""
    timeline: Callable[..., Run] = Timeline
    interventions: tuple[type[Intervention], ...] = ()
    """The kinds that a run of it accepts."""

    @property
    def adjustable(self) -> bool:
        return self.random or self.settings is not NoSettings
