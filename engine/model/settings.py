"""An algorithm's settings are a dataclass, from which the form, `--set` and the saved document are all built."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Protocol

from ..base.messages import InputError, Message, listed, quoted, say
from .editing.text import read_number


@dataclass(frozen=True)
class Setting:
    default: Any
    label: Message
    help: Message
    bounds: tuple[float, float] = (-math.inf, math.inf)
    choices: Mapping[str, Message] | None = None
    when: tuple[str, ...] = ()
    """Another setting's name, and the choices of it under which this one matters."""

    def read(self, name: str, given: Any) -> Any:
        """The setting's value from a value or from typed text."""
        if self.choices is not None:
            if not isinstance(given, str) or given not in self.choices:
                raise InputError(
                    say(
                        "{name} cannot be {given}. The choices are {choices}.",
                        name=name,
                        given=quoted(given),
                        choices=listed(self.choices),
                    )
                )
            return given
        low, high = self.bounds
        whole = isinstance(self.default, int)
        try:
            value = read_number(str(given))
        except InputError:
            value = math.nan
        if not low <= value <= high or (whole and not value.is_integer()):
            kind = say("a whole number") if whole else say("a number")
            raise InputError(
                say(
                    "{name} must be {kind} from {low} to {high}, not {given}.",
                    name=name,
                    kind=kind,
                    low=low,
                    high=high,
                    given=quoted(given),
                )
            )
        return int(value) if whole else value


SEED = Setting(0, say("Seed"), say("The same seed gives the same random numbers."), bounds=(0, 2**53 - 1))


def setting(default: Any, label: Message, help: Message, **limits: Any) -> Any:
    return field(default=default, metadata={"setting": Setting(default, label, help, **limits)})


@dataclass(frozen=True)
class NoSettings:
    pass


ESTIMATORS = {
    "score": say("Score function"),
    "baseline": say("Score with baseline"),
    "reparameterised": say("Reparameterised"),
}


class AscentSettings(Protocol):
    @property
    def estimator(self) -> str: ...
    @property
    def optimiser(self) -> str: ...
    @property
    def samples(self) -> int: ...
    @property
    def learning_rate(self) -> float: ...


def estimator(*names: str) -> str:
    """The last is the default."""
    help = say("How samples of Q give a gradient. All are right on average, but their noise differs.")
    return setting(names[-1], say("Gradient"), help, choices={name: ESTIMATORS[name] for name in names})


def optimiser() -> str:
    help = say("Plain ascent adds rate × gradient. Adam smooths the gradient and scales it to about 1.")
    return setting("adam", say("Optimiser"), help, choices={"adam": say("Adam"), "plain": say("Plain")})


def samples() -> int:
    return setting(10, say("Samples"), say("Drawn from Q for each gradient."), bounds=(1, 100_000))


def ascent_rate(default: float) -> float:
    return setting(default, say("Rate"), say("The size of a gradient step."), bounds=(0, 1000))


def e_updates(*e_steps: str) -> int:
    help = say("Sweeps or gradient steps in each E-step, from the last Q. 0 runs it in full.")
    return setting(0, say("E updates"), help, bounds=(0, 10**6), when=("e_step", *e_steps))


def described(kind: type) -> dict[str, Setting]:
    return {part.name: part.metadata["setting"] for part in fields(kind)}


def build(kind: type, given: Mapping[str, Any]) -> Any:
    known = described(kind)
    for name in given:
        if name not in known:
            offer = say("It has {names}.", names=listed(known)) if known else say("It has none.")
            raise InputError(say("This algorithm has no setting {name}. {offer}", name=quoted(name), offer=offer))
    return kind(**{name: known[name].read(name, value) for name, value in given.items()})
