"""A machine as Python for scikit-learn or dimod."""

from ...exporting.python import array_line, names_line
from ...model.document import Document
from ..model.machine import BoltzmannDocument
from ..templates import has_named_columns
from .arrays import bernoulli_rbm


def for_scikit_learn(document: Document) -> list[str]:
    model = document.model
    # scikit-learn warns when a model with names meets a plain array, so units that are only numbered give none.
    named = has_named_columns(model) and any(name != f"v{n}" for n, name in enumerate(model.names[: model.visible]))
    return [
        "import numpy as np\nfrom sklearn.neural_network import BernoulliRBM\n",
        names_line("visible", model.names[: model.visible]),
        names_line("hidden", model.names[model.visible :]),
        f"model = BernoulliRBM(n_components={len(model.names) - model.visible})",
        *(array_line(f"model.{name}", table) for name, table in (bernoulli_rbm(model) or {}).items()),
        *(["model.feature_names_in_ = np.array(visible, dtype=object)"] if named else []),
    ]


def for_dimod(document: Document) -> list[str]:
    model = document.model.tempered
    names, pairs = model.names, zip(model.links.tolist(), (0.0 - model.weights).tolist(), strict=True)
    return [
        "import dimod\n",
        "# dimod's energy is minus the log weight.",
        names_line("visible", names[: model.visible]),
        "linear = {",
        *(f"    {name!r}: {bias!r}," for name, bias in zip(names, (0.0 - model.bias).tolist(), strict=True)),
        "}\nquadratic = {",
        *(f"    ({names[a]!r}, {names[b]!r}): {weight!r}," for (a, b), weight in pairs),
        "}",
        f"offset = {0.0 - float(model.offset)!r}",
        f'model = dimod.BinaryQuadraticModel(linear, quadratic, offset, "{model.values.upper()}")',
    ]


def suits_scikit_learn(document: BoltzmannDocument) -> bool:
    return bernoulli_rbm(document.model) is not None
