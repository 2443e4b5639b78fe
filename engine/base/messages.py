"""Words as data: a template plus arguments, so that the window can translate and colour what the engine says."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from string import Formatter

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
SHOWN_NAMES = 6
LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Message:
    template: str
    arguments: Mapping[str, object] = field(default_factory=dict)

    def render(self, translate: Callable[[str], str] = str) -> str:
        """Plain text. Arguments are inserted once and never read as templates, so users' braces are safe."""
        pieces: list[str] = []
        for literal, name, specification, _ in Formatter().parse(translate(self.template)):
            # Chinese punctuation brings its own space.
            pieces.append("" if literal == " " and pieces and pieces[-1].endswith(tuple("。！？）")) else literal)
            if name is not None:
                pieces.append(_argument(self.arguments[name], specification or "", translate))
        return "".join(pieces)

    def __str__(self) -> str:
        return self.render()

    def __bool__(self) -> bool:
        return bool(self.template)


def _argument(value: object, specification: str, translate: Callable[[str], str]) -> str:
    if isinstance(value, Message):
        return value.render(translate)
    if isinstance(value, str):
        return value
    if specification == "share" and isinstance(value, float):
        return share(value)
    if isinstance(value, float):
        return number(value, specification or ".6g")
    return format(value, specification or ",").replace("-", "−")


def say(template: str, /, **arguments: object) -> Message:
    """A translatable message. The template must be a literal, so that tools can collect it."""
    return Message(template, arguments)


def verbatim(text: "Message | str") -> Message:
    """Text that is never translated, such as a name."""
    return Message("{text}", {"text": text})


SILENCE = Message("")


def state_called(name: str) -> Message:
    """In a sentence, a bare number would read as a count."""
    return say("State {name}", name=name) if name.isdigit() else verbatim(name)


def counted(count: int, one: Message, many: Message) -> Message:
    """`one` or `many`, with {n} filled in."""
    return Message((one if count == 1 else many).template, {"n": count})


def joined(*parts: Message, separator: str = " ") -> Message:
    spoken = {f"part{index}": part for index, part in enumerate(parts) if part}
    return Message(separator.join(f"{{{key}}}" for key in spoken), spoken)


def _run_on(names: list[str]) -> Message:
    return say("{names}, {name}", names=_run_on(names[:-1]), name=names[-1]) if len(names) > 1 else verbatim(names[0])


def listed(names: Iterable[str]) -> Message:
    """“A, B and C”, cut short when there are many."""
    names = list(names)
    if len(names) > SHOWN_NAMES:
        return say("{names} and {n} more", names=_run_on(names[: SHOWN_NAMES - 1]), n=len(names) - SHOWN_NAMES + 1)
    if len(names) > 1:
        return say("{names} and {last}", names=_run_on(names[:-1]), last=names[-1])
    return verbatim("".join(names))


def quoted(value: object) -> str:
    text = str(value)
    return f"“{text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + '…'}”"


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and the place, counted from 1."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __reduce__(self) -> tuple[object, ...]:
        """Skips `__init__`, whose arguments differ among subclasses. A pool that cannot unpickle an error hangs."""
        return type(self).__new__, (type(self), *self.args), vars(self)


def number(value: float, specification: str = ".4g") -> str:
    """A number with a true minus sign, ∞, and no sign on a rounded zero."""
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    text = format(value, specification)
    if not text.strip("+-0.,"):
        text = text.lstrip("+-")
    return text.replace("e-0", "e-").replace("e+0", "e").replace("e+", "e").replace("-", "−")


def from_log(log_value: float, digits: int = 4, *, compact: bool = False) -> str:
    """exp(log_value) as text, however far outside the range of a float it lies."""
    if log_value == -math.inf:
        return "0"
    if math.log(1e-4) <= log_value < math.log(10.0**digits - 0.5):
        return number(math.exp(log_value), f".{digits}g")
    if abs(log_value) > 1e12:  # the logarithm has too few digits left to give a mantissa
        return f"exp({number(log_value)})"
    exponent = math.floor(log_value / math.log(10))
    mantissa = round(math.exp(log_value - exponent * math.log(10)), digits - 1)
    if mantissa >= 10:
        mantissa, exponent = mantissa / 10, exponent + 1
    if compact:
        return f"{mantissa:g}e{exponent}".replace("-", "−")
    return f"{mantissa:g}·10{str(exponent).translate(SUPERSCRIPTS)}"


def share(fraction: float) -> str:
    """A percentage that never rounds to 0% or 100% unless it is."""
    if 0 < fraction < 0.0005:
        return "<0.1%"
    if 0.9995 <= fraction < 1 - 1e-12:
        return ">99.9%"
    return f"{100 * fraction:.1f}".removesuffix(".0") + "%"


def log_share_text(log_share: float) -> str:
    return (
        share(math.exp(log_share)) if log_share > math.log(0.0005) or log_share == -math.inf else from_log(log_share, 2)
    )
