"""A family and two emissions that the product has never heard of, written as docs/architecture.md says."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import entr, expit

from elboroom.engine.base.arrays import Value, log, times_log
from elboroom.engine.base.fields import Field
from elboroom.engine.base.messages import InputError, say
from elboroom.engine.data.columns import POSITIVE, Column, binary
from elboroom.engine.data.rows import Rows
from elboroom.engine.emissions.numeric import Numeric
from elboroom.engine.methods.em import Depiction, Em
from elboroom.engine.model.algorithms import Entry
from elboroom.engine.model.checks import Checks
from elboroom.engine.model.document import Document, Problem, renamed
from elboroom.engine.model.editing.tables import Table, block_entries
from elboroom.engine.model.exchange import Exchange, Export
from elboroom.engine.model.family import Family
from elboroom.engine.model.graph import Graph, GraphEditing
from elboroom.engine.model.parameters import ABOVE_ZERO, ANY_NUMBER, Parameter
from elboroom.engine.runs.algorithm import Direct
from elboroom.engine.runs.evidence import Evidence
from elboroom.engine.runs.frame import Explanation, Frame, Reading, Spotlight
from elboroom.engine.runs.result import Outcome
from elboroom.engine.runs.subject import Unavailable
from elboroom.widgets.common.family_views import FamilyViews, Tab
from elboroom.widgets.drawing import painting
from elboroom.widgets.drawing.canvas import Canvas
from elboroom.widgets.drawing.theme import colours
from elboroom.widgets.graph.editor import GraphEditor
from elboroom.widgets.graph.style import NodeStyle
from elboroom.widgets.studies.tabs import BOUND, DERIVATION


@dataclass(frozen=True, eq=False)
class Exponential(Numeric):
    means: np.ndarray

    kind, title, support = "exponential", say("Exponential"), POSITIVE
    parameters = (Parameter("means", say("Mean"), ABOVE_ZERO, "μ"),)

    @property
    def deviations(self):
        return self.means

    def with_moments(self, means, variances):
        return replace(self, means=means)

    def log_density(self, x):
        return -x / self.means - np.log(self.means)

    def cumulative(self, x):
        return -np.expm1(-x / self.means)

    def sample(self, rng, states):
        return rng.exponential(self.means[states])


@dataclass(frozen=True, eq=False)
class Logistic(Numeric):
    places: np.ndarray
    scales: np.ndarray

    kind, title = "logistic", say("Logistic")
    parameters = (Parameter("places", say("Place"), ANY_NUMBER, "m"), Parameter("scales", say("Scale"), ABOVE_ZERO))

    @property
    def deviations(self):
        return self.scales * np.pi / 3**0.5

    def with_moments(self, means, variances):
        return replace(self, places=means, scales=np.sqrt(3 * variances) / np.pi)

    def log_density(self, x):
        distance = np.abs(x - self.places) / self.scales
        return -distance - 2 * np.log1p(np.exp(-distance)) - np.log(self.scales)

    def cumulative(self, x):
        return expit((x - self.places) / self.scales)

    def sample(self, rng, states):
        return rng.logistic(self.places[states], self.scales[states])


# A hidden cause, on or off, and two lamps that tell of it.


@dataclass(frozen=True, eq=False)
class Lamps(Value):
    chances: np.ndarray
    """Of the cause, and then of each lamp without it and with it."""
    names: tuple = ("cause", "left", "right")
    ids: tuple = (0, 1, 2)
    family = "lamps"

    def log_joints(self, values):
        """Rows × the cause off and on."""
        lit = self.chances[1:].reshape(2, 2)
        lamps = (values == 1) @ log(lit) + (values == 0) @ log(1 - lit)
        return lamps + log(np.array([1 - self.chances[0], self.chances[0]]))


@dataclass(frozen=True, eq=False)
class Cause:
    values: np.ndarray
    beliefs: np.ndarray
    log_evidence: float

    @classmethod
    def of(cls, model, values):
        logs = model.log_joints(values)
        totals = np.logaddexp(*logs.T)
        return cls(values, np.exp(logs - totals[:, None]), float(totals.sum()))

    def marginals(self):
        return self.beliefs

    statistics = marginals

    def entropy(self):
        return float(entr(self.beliefs).sum())

    def improved(self, model, steps):
        return Cause.of(model, self.values)


def _expected(model, values, beliefs):
    return float(times_log(beliefs, model.log_joints(values)).sum())


WORDS = Explanation((("p(cause | lamps)",),), say("Bayes' rule."))


class Exact(Direct):
    end = 0

    def __init__(self, document, settings):
        self.document, values = document, document.data.values
        self.q = Cause.of(document.model, values)
        self.evidence = Evidence.of(
            self.q.log_evidence, _expected(document.model, values, self.q.beliefs), self.q.entropy()
        )

    def outcome(self):
        return Outcome(self.document, lambda: self.evidence, self.q.marginals)

    def frame(self, cursor):
        return Frame(self.document, say("finished"), Reading(self.evidence, WORDS.caption), WORDS, Spotlight(), self.q)


class Learning(Em):
    tolerance, step_limit, e_updates, about_q = 1e-6, 1000, None, WORDS.caption

    def __init__(self, document, settings):
        self.document, self.values = document, document.data.values

    def first_q(self):
        return Cause.of(self.document.model, self.values)

    def maximise(self, model, beliefs):
        lit = ((self.values == 1).T @ beliefs) / ((self.values >= 0).T @ beliefs)
        return replace(model, chances=np.append(beliefs[:, 1].mean(), lit))

    def expected_log_joint(self, model, beliefs):
        return _expected(model, self.values, beliefs)

    def log_evidence(self, model, q):
        return q.log_evidence

    def outcome(self, state):
        return Outcome(replace(self.document, model=state.model), lambda: state.evidence, state.q.marginals)

    def explain_opening(self, *_):
        return WORDS

    explain_e_step = explain_m_step = explain_opening

    def depict(self, before, state, step):
        return Depiction(step.reading, state.q, [])

    def subject(self, model, q):
        raise Unavailable(say("This family offers no studies."))


def _with_data(document, given):
    values = np.array(given, float).reshape(-1, 2) if len(given) else np.full((1, 2), np.nan)
    return replace(document, data=Rows(np.nan_to_num(values, nan=-1).astype(np.int8)), selected=0)


def _read(root: Field):
    model = Lamps(root["model"]["chances"].numbers(5), root["model"]["names"].names(3))
    return _with_data(Document(model, None), root.get("data", []).value)


def _write_model(model):
    return {"family": "lamps", "names": model.names, "chances": model.chances}


def _set_cells(document, corner, block):
    chances = document.model.chances.copy()
    (entries,) = block_entries((1, 5), corner, block).values()
    chances[list(entries)] = list(entries.values())
    return replace(document, model=replace(document.model, chances=chances))


def _fixed(*_):
    raise InputError(say("There are always two lamps."))


def _faults(document):
    if (document.data.values < 0).all(axis=1).any():
        yield Problem("warning", say("Nobody looked at the lamps in some row."), kind="unseen")


def _posteriors(document):
    return [("P(cause)", Cause.of(document.model, document.data.values).beliefs[:, 1])]


LAMPS = Family(
    name="lamps",
    package="lamps",
    title=say("Two lamps"),
    blank=lambda: _with_data(Document(Lamps(np.array([0.5, 0.2, 0.8, 0.3, 0.9])), None), []),
    algorithms={"exact": Entry(say("Exact"), Exact), "em": Entry(say("EM"), Learning, iterative=True, learns=True)},
    read=_read,
    write=lambda document: {
        "model": _write_model(document.model),
        "data": np.where(document.data.values < 0, None, document.data.values).tolist(),
    },
    write_model=_write_model,
    columns=lambda model: tuple(Column(name, binary(0)) for name in model.names[1:]),
    with_data=_with_data,
    spelled=lambda document, row, most: ["01?"[value] for value in document.data.values[row]],
    summary=lambda document: [say("Two lamps")],
    tables=lambda model: [Table("chances", say("Chance"), ("p",), tuple("abcde"), model.chances[None], "number")],
    set_cells=_set_cells,
    randomise=lambda document, rng: replace(document, model=replace(document.model, chances=rng.uniform(0.1, 0.9, 5))),
    editing=GraphEditing(
        node_kinds={},
        graph=lambda _: Graph(np.array([[0, 1], [0, 2]]), directed=True),
        layout=lambda _: np.array([[0.0, -90], [-90, 90], [90, 90]]),
        rename=lambda document, node, name: replace(
            document, model=replace(document.model, names=renamed(document.model.names, node, name))
        ),
        **dict.fromkeys(("add_node", "link", "remove", "extract", "merge"), _fixed),
    ),
    checks=Checks(_faults),
    exchange=Exchange({"posteriors": Export(say("Posteriors"), _posteriors)}),
)


class PlainNodes(NodeStyle):
    def fill(self, scene, node, level):
        return colours().accent

    def draw(self, painter, scene, node, level):
        painting.write(
            painter, painting.around(painting.QPointF(), 70, 20), self.describe(scene, node), colours().ink, 15
        )

    def hint(self, scene):
        return ""


class Beliefs(Canvas):
    def draw(self, painter, box):
        if frame := self.scene.frame:
            painting.write(painter, box, f"{frame.picture.beliefs[frame.document.selected, 1]:.3f}", colours().ink, 30)


class Observations(Canvas):
    def draw(self, painter, box):
        painting.write(painter, box, f"{len(self.scene.document.data)} rows", colours().ink, 15)


LAMPS_VIEWS = FamilyViews(
    model_tabs=(Tab("graph", lambda: "Model", lambda *shared: GraphEditor(PlainNodes(), *shared)),),
    stage_tabs=(Tab("beliefs", lambda: "Beliefs", Beliefs), DERIVATION, BOUND),
    data_page=Observations,
    locates_gap=False,
)
