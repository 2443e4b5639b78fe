"""From log p(v, h) − log p(h | v), the same for every h, to ELBO + KL."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Ints, log_sum
from ..base.messages import Message
from ..runs.evidence import Evidence
from ..runs.frame import Frame
from ..runs.subject import Listing, Memo, Subjects, Unavailable

MOST_LINES = 200


@dataclass(frozen=True, eq=False)
class Lines:
    """The configurations that matter most to Q or to the posterior."""

    configurations: Ints
    units: tuple[str, ...]
    log_q: Floats
    log_joint: Floats
    log_posterior: Floats
    count: int
    """Of all configurations."""


@dataclass(frozen=True, eq=False)
class Derivation:
    evidence: Evidence
    lines: Lines | Message
    """Or why there is no table."""


def _lines(listing: Listing) -> Lines:
    log_posterior = listing.log_joint - log_sum(listing.log_joint)
    forbidden = (listing.log_joint == -np.inf) & (listing.log_q > -np.inf)
    # By the posterior, so that lines hold still while Q moves; but the worst cause of an infinite KL comes first.
    order = np.lexsort((~forbidden, -log_posterior.round(9)))
    if len(order) > MOST_LINES:
        weight = np.maximum(listing.log_q, log_posterior)[order]
        order = order[np.sort(np.argsort(-weight, kind="stable")[:MOST_LINES])]
    if forbidden.any():
        worst = np.where(forbidden, listing.log_q, -np.inf).argmax()
        order = np.append(worst, order[order != worst])
    configurations, log_q, log_joint = listing.configurations[order], listing.log_q[order], listing.log_joint[order]
    return Lines(configurations, listing.units, log_q, log_joint, log_posterior[order], len(log_posterior))


@dataclass(frozen=True)
class Derive:
    def answer(self, frame: Frame, subjects: Subjects, memo: Memo) -> Derivation:
        subject = subjects.shown().only(frame.document.selected, frame.document.data)
        evidence = subject.evidence(memo)
        try:
            return Derivation(evidence, _lines(subject.listing(memo)))
        except Unavailable as error:
            return Derivation(evidence, error.message)
