"""On random models, every formula's arithmetic must come out as printed, and captions must tell the truth."""

import math
import re
from dataclasses import replace

import numpy as np
import oracle
import pytest

from elboroom import engine
from elboroom.engine.base.messages import from_log, number, share
from elboroom.engine.catalogue import FAMILIES, family_of, open_run
from elboroom.engine.runs.frame import Term

PLAIN = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−×", "-0123456789-*")
FUNCTIONS = {"max": lambda *terms: max(terms), "exp": math.exp, "σ": lambda x: 0.5 + 0.5 * math.tanh(x / 2), "Z": 7.0}


def sides(formula):
    """The value of each side of the formula that is arithmetic alone."""
    text = "".join(term if isinstance(term, str) else "" if term.style == "sub" else str(term.text) for term in formula)
    values = []
    for side in text.translate(PLAIN).replace("·10", "e").replace(",  …", "").split(" = "):
        if (
            re.fullmatch(r"(max|exp|[σZ\de.,+*/() -])+", side)
            and re.search(r"\d", side)
            and side.count("(") == side.count(")")
        ):
            values.append(eval(side, {"__builtins__": {}}, FUNCTIONS))
    return values


def frames(document, most=70):
    for name, entry in FAMILIES[document.model.family].algorithms.items():
        for showing in entry.answers or [""]:
            run = open_run(replace(document, algorithm=name, showing=showing))
            yield from (
                run.frame(cursor) for cursor in [*range(min(most, run.end or 12) + 1), *[run.end] * bool(run.end)]
            )


def check_arithmetic(document):
    checked = 0
    for frame in frames(document):
        words = [frame.position, frame.explanation.caption, frame.reading.about_q, frame.reading.remark]
        assert not re.search(r"\bnan\b|[{}]", " ".join(map(str, words)))
        tables = {table.key: table for table in family_of(document).tables(frame.document.model)}
        for formula in frame.explanation.formulas:
            values = sides(formula)
            checked += len(values) > 1
            # Numbers are printed to four digits, except that a unit's probability has three decimals.
            conditional = document.model.family == "boltzmann" and frame.spotlight.focus is not None
            assert values == pytest.approx(values[-1:] * len(values), rel=4e-3, abs=1e-3 * conditional), formula
            for term in formula:
                if isinstance(term, Term) and term.cell and tables[term.cell.table].kind == "probability":
                    assert sides((term,)) == pytest.approx([tables[term.cell.table].values[term.cell[1:]]], rel=1e-3)
    return checked


@pytest.mark.parametrize(("kind", "seed"), [(kind, seed) for kind in oracle.KINDS for seed in (1, 2, 3)])
def test_formulas_about_sequences(kind, seed):
    assert check_arithmetic(oracle.document(oracle.random_hmm(seed, kind, mixture=seed == 3))) > 3


def test_formulas_with_more_terms_than_fit():
    rng = np.random.default_rng(0)
    emission = {"kind": "poisson", "rates": rng.gamma(3, 2, (7, 1)).tolist()}
    model = {
        "family": "hmm",
        "states": list("ABCDEFG"),
        "start": [1 / 7] * 7,
        "transition": rng.dirichlet(np.ones(7), 7).tolist(),
    }
    assert (
        check_arithmetic(oracle.document({"format": 1, "model": model | {"emission": emission}, "data": [[3, 9, 4]]}))
        > 100
    )


@pytest.mark.parametrize("seed", range(8))
def test_formulas_about_machines(seed):
    assert check_arithmetic(oracle.document(oracle.random_machine(seed))) > 20


@pytest.mark.parametrize("seed", range(12))
def test_viterbis_cells_and_captions(seed):
    raw = oracle.random_hmm(seed, sequences=1, longest=6)
    names, endless = raw["model"]["states"], {key: value for key, value in raw["model"].items() if key != "end"}
    run = open_run(replace(oracle.document(raw), algorithm="viterbi"))
    for step in range(1, len(raw["data"][0])):
        blind = raw | {
            "data": [[*raw["data"][0][:step], None]],
            "pins": [pin for pin in raw["pins"] if pin["step"] <= step],
        }
        arriving, whole = (
            oracle.log_joints(blind, model=endless),
            oracle.log_joints(raw, prefix=step + 1, model=endless),
        )
        earlier = oracle.log_joints(raw, prefix=step, model=endless)
        leads = [max(joint for path, joint in earlier.items() if path[-1] == state) for state in range(len(names))]
        for state, name in enumerate(names):
            explanation = run.frame(step * len(names) + state + 1).explanation
            caption, best = (
                str(explanation.caption),
                max((path for path in arriving if path[-1] == state), key=arriving.get),
            )
            assert sides(explanation.formulas[0])[-1] == pytest.approx(
                math.exp(max(j for path, j in whole.items() if path[-1] == state)), rel=1e-3
            )
            if arriving[best] == -math.inf:
                assert f"No possible path leads into {name}" in caption
            elif "tie" not in caption:
                assert f"into {name} comes from {names[best[-2]]}" in caption
                assert ("although" in caption) == (leads[best[-2]] < max(leads) - 1e-10)
                barred = [
                    source for source, row in zip(names, raw["model"]["transition"], strict=True) if row[state] == 0
                ]
                assert ("cannot move" in caption) == bool(barred)


@pytest.mark.parametrize("seed", range(8))
def test_the_conditional_shown_is_the_true_one_and_decides_the_draw(seed):
    raw = oracle.random_machine(seed)
    run, joints = open_run(replace(oracle.document(raw), algorithm="gibbs")), oracle.machine_joints(raw)
    for cursor in range(1, 30):
        frame = run.frame(cursor)
        unit, bits = frame.spotlight.focus, frame.spotlight.levels.astype(int).tolist()
        on, off = (joints[(*bits[:unit], bit, *bits[unit + 1 :])] for bit in (1, 0))
        wanted = 1 / (1 + math.exp(off - on))
        for formula in frame.explanation.formulas:
            assert sides(formula)[-1] == pytest.approx(wanted, abs=6e-4)
        draw = float(re.search(r"draws ([\d.]+\d)", str(frame.explanation.caption))[1])
        assert bits[unit] == (draw < wanted)


def test_numbers_as_text():
    assert [from_log(math.log(value)) for value in (0.009408, 9.99996e-5, 12345.6, 1)] == [
        "0.009408",
        "1·10⁻⁴",
        "1.235·10⁴",
        "1",
    ]
    assert (from_log(-2000.0, 3), from_log(-math.inf)) == ("2.58·10⁻⁸⁶⁹", "0")
    assert [number(value, ".3f") for value in (-1e-9, -1.5, -math.inf)] == ["0.000", "−1.500", "−∞"]
    assert [share(value) for value in (0, 1e-9, 0.354, 0.99999, 1)] == ["0%", "<0.1%", "35.4%", ">99.9%", "100%"]


@pytest.mark.parametrize(("second_row", "closes"), [([0.3, 0.7], True), ([0.6, 0.4], False)])
def test_mean_field_says_that_the_gap_can_close_only_when_it_does(second_row, closes):
    arrays = {"startprob_": [0.5, 0.5], "transmat_": [[0.3, 0.7], second_row], "lambdas_": [[2.0], [3.0]]}
    reading = open_run(replace(engine.load(arrays, [[1, 4, 2, 3]]), algorithm="mean-field")).frame(2**62).reading
    assert ("can close" in str(reading.remark)) == (reading.evidence.kl < 1e-9) == closes
