"""Each sample's own log p(v), ELBO and KL."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Ints
from ..runs.frame import Frame
from ..runs.subject import Memo, Subjects

ROW, LOG_EVIDENCE, ELBO, KL = range(4)


@dataclass(frozen=True, eq=False)
class Samples:
    rows: Ints
    terms: Floats
    """Rows × log p(v), ELBO and KL, in the order asked for. NaN where a term is not available."""
    totals: Floats
    error: float | None


@dataclass(frozen=True)
class BySample:
    column: int = ROW
    descending: bool = False

    def answer(self, frame: Frame, subjects: Subjects, memo: Memo) -> Samples:
        subject = subjects.every()
        found, rows = subject.by_row(memo), np.array(subject.rows)
        terms = np.column_stack(found[:3])
        terms[np.abs(terms[:, 2]) <= 1e-11 * np.fmax(1, np.abs(terms[:, 0])), 2] = 0.0
        keys = rows if self.column == ROW else terms[:, self.column - 1]
        order = np.argsort(-keys if self.descending else keys, kind="stable")
        return Samples(rows[order], terms[order], terms.sum(axis=0), found.error)
