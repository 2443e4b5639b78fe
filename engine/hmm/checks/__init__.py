"""What can be wrong with a model, a fit or a run."""

from ...base.lazy import lazily
from ...data.sequences import Sequences
from ...model.checks import Checks
from ..model.hmm import Hmm

CHECKS: Checks[Hmm, Sequences] = Checks(
    lazily("hmm.checks.fit:fit_problems"),
    lazily("hmm.checks.fit:run_problems"),
    lazily("hmm.checks.fit:trial_problems"),
)
