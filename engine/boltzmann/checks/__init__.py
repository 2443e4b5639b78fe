"""What can be wrong with a fit or a run."""

from ...base.lazy import lazily
from ...data.rows import Rows
from ...model.checks import Checks
from ..model.machine import Boltzmann

CHECKS: Checks[Boltzmann, Rows] = Checks(
    lazily("boltzmann.checks.fit:fit_problems"),
    lazily("boltzmann.checks.fit:run_problems"),
    lazily("boltzmann.checks.fit:trial_problems"),
)
