"""A model as Python that builds it in another tool. Names only ever appear as string literals."""

from pprint import pformat

from ..base.arrays import Floats, byte_size
from ..base.messages import InputError, say
from ..catalogue import FAMILIES, family_of
from ..model.document import Document

MOST_BYTES = 16 << 20
MOST_COPIED_VALUES = 5000


def array_line(target: str, values: Floats) -> str:
    if values.ndim == 1:
        return f"{target} = np.array({values.tolist()!r})"
    return "\n".join([f"{target} = np.array([", *(f"    {row!r}," for row in values.tolist()), "])"])


def names_line(target: str, names: tuple[str, ...]) -> str:
    return f"{target} = {list(names)!r}"


def data_lines(values: Floats, missing: bool, score: str, lengths: list[int] | None = None) -> list[str]:
    """None of these tools takes a missing value."""
    if missing or not 0 < values.size <= MOST_COPIED_VALUES:
        return []
    rows = pformat(values.tolist(), 4, 116, compact=True)
    return ["", f"X = np.array(\n{rows}\n)", *([f"lengths = {lengths}"] if lengths else []), score]


def libraries() -> list[str]:
    """Those that some family can be written for."""
    return list(dict.fromkeys(name for family in FAMILIES.values() for name in family.exchange.libraries))


def libraries_for(document: Document) -> list[str]:
    """Those that can express the model."""
    return [name for name, library in family_of(document).exchange.libraries.items() if library.can_express(document)]


def as_python(document: Document, library: str) -> str:
    """Defines `model` and, for small data with nothing missing, `X` and its `log_likelihood`."""
    if library not in libraries_for(document):
        raise InputError(say("{library} cannot express this model. Export it as .npz instead.", library=library))
    if byte_size(document.model) > MOST_BYTES:
        raise InputError(say("The model is too large to write as code. Export it as .npz instead."))
    return "\n".join(family_of(document).exchange.libraries[library].lines(document)) + "\n"
