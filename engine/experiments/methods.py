"""Every inference method on the same evidence: the gap that it leaves, its error in the marginals, and its time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any

import numpy as np

from ..base.arrays import Floats
from ..base.messages import SILENCE, InputError, Message, joined, say
from ..base.progress import pulse, share_of_job
from ..catalogue import algorithms_for, open_run, require_runnable
from ..methods.mixing import DOUBTS
from ..model.document import Document
from ..model.settings import described
from ..runs.result import Outcome, Stop
from ..runs.timeline import Timeline

SECONDS = 2.0
"""After which an iterative method is cut short."""
VARIED = ("estimator", "covariance")
"""Settings whose choices are methods in their own right."""


@dataclass(frozen=True, eq=False)
class Trial:
    title: Message
    document: Document
    """With the method's algorithm and settings."""
    kl: float | None = None
    estimated: bool = False
    error: float | None = None
    """The largest difference from an exact marginal. None if those are out of reach."""
    seconds: float | None = None
    ending: Message = SILENCE
    """How it stopped, or why it could not run."""


def _methods(document: Document) -> Iterator[tuple[Message, Document]]:
    """The exact one first."""
    entries = algorithms_for(document)
    for name in sorted(entries, key=lambda name: name != "exact"):
        entry, chosen = entries[name], document.settings.get(name, {})
        if entry.learns or name == "by-hand":
            continue
        plain = replace(document, algorithm=name, showing="")
        yield entry.title, plain
        for key, setting in described(entry.settings).items():
            for choice, words in (setting.choices or {}).items() if key in VARIED else ():
                if choice != chosen.get(key, setting.default):
                    title = say(
                        "{method}, {setting}: {choice}", method=entry.title, setting=setting.label, choice=words
                    )
                    yield title, replace(plain, settings={**document.settings, name: {**chosen, key: choice}})


def _iterated(run: Timeline[Any], seconds: float) -> tuple[Outcome, Message]:
    algorithm, began, steps = run.algorithm, perf_counter(), 0
    state = run.state_at(0)
    stop: Stop | None = None
    while stop is None and steps < algorithm.step_limit and (spent := perf_counter() - began) < seconds:
        pulse(spent / seconds)
        count = min(1 + steps // 4, algorithm.step_limit - steps, 1 + int(0.02 * steps / max(spent, 1e-9)))
        before = algorithm.advance(state, count - 1) if count > 1 else state
        state, steps = algorithm.advance(before, 1), steps + count
        stop = algorithm.verdict(before, state)
    done = say("{n} {steps}", n=steps, steps=algorithm.step_name)
    endings = {"converged": say("converged in {done}", done=done), "diverged": say("diverged in {done}", done=done)}
    unfinished = say("cut short after {done}", done=done) if steps < algorithm.step_limit else done
    return algorithm.outcome(state), endings.get(stop or "", unfinished)


def _finished(document: Document, seconds: float) -> tuple[Outcome, Floats, Message]:
    run = open_run(document, interactive=False)
    if isinstance(run, Timeline):
        outcome, ending = _iterated(run, seconds)
    else:
        outcome, ending = run.finish(None, evidence=False).outcome, say("one pass")
    found = outcome.marginals()
    return outcome, np.concatenate(found, axis=None) if isinstance(found, list) else np.ravel(found), ending


def compare_methods(document: Document, seconds: float = SECONDS) -> list[Trial]:
    """Over all of the data. The time is that of finding Q's marginals, and leaves out compiling and scoring."""
    require_runnable(document)
    methods, trials, truth = list(_methods(document)), [], None
    for index, (title, method) in enumerate(methods):
        try:
            with share_of_job(index, len(methods)):
                for allowed in (seconds / 100, seconds):  # the first pass loads the kernels
                    began = perf_counter()
                    outcome, marginals, ending = _finished(method, allowed)
                    spent = perf_counter() - began
                kl = outcome.evidence().kl
                if "diagnostics" in outcome.extras:
                    doubt = DOUBTS.get(outcome.extras["diagnostics"]()["state"], SILENCE)
                    ending = joined(doubt, ending, separator=" · ")
        except InputError as error:
            trials.append(Trial(title, method, ending=error.message))
            continue
        truth = marginals if method.algorithm == "exact" else truth
        distance = None if truth is None else float(np.abs(marginals - truth).max(initial=0.0))
        trials.append(Trial(title, method, kl, "kl" in outcome.estimated, distance, spent, ending))
    return trials
