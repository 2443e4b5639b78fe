"""The settings of the algorithms on Boltzmann machines."""

from dataclasses import dataclass

from ...base.messages import say
from ...model.settings import ascent_rate, e_updates, estimator, optimiser, samples, setting


def _step() -> str:
    return setting(
        "auto",
        say("Step by"),
        say("How far one step of the window goes. Auto is by unit in small models. The run is the same either way."),
        choices={"auto": say("Auto"), "unit": say("A unit"), "sweep": say("A sweep")},
    )


@dataclass(frozen=True)
class GibbsSettings:
    chains: int = setting(4, say("Chains"), say("Independent chains, whose samples are pooled."), bounds=(1, 10_000))
    burn_in: int = setting(
        0, say("Burn-in"), say("Sweeps that are not counted, while the chains forget their starts."), bounds=(0, 10**9)
    )
    step: str = _step()


def _start(default: float) -> float:
    help = say("Each free unit's first Q(on). From exactly 0.5, mean field never moves in a symmetric model.")
    return setting(default, say("First Q"), help, bounds=(0, 1))


@dataclass(frozen=True)
class MeanFieldSettings:
    start: float = _start(0.6)
    step: str = _step()


@dataclass(frozen=True)
class HandSettings(MeanFieldSettings):
    start: float = _start(0.5)


@dataclass(frozen=True)
class SgviSettings:
    estimator: str = estimator("score", "baseline")
    samples: int = samples()
    optimiser: str = optimiser()
    learning_rate: float = ascent_rate(0.05)
    start: float = _start(0.6)


@dataclass(frozen=True)
class EmSettings:
    e_step: str = setting(
        "exact",
        say("E-step"),
        say("The Q that gives the data's statistics: the posterior, a product, or samples."),
        choices={"exact": say("Exact"), "mean-field": say("Mean field"), "gibbs": say("Gibbs"), "sgvi": say("SGVI")},
    )
    updates: int = e_updates("mean-field", "gibbs", "sgvi")
    negative_phase: str = setting(
        "pcd",
        say("Negative"),
        say("The negative phase finds the model's statistics: by chains that persist, chains from the data, or sums."),
        choices={"pcd": say("PCD"), "cd": say("CD-k"), "exact": say("Exact")},
    )
    learning_rate: float = setting(
        0.1, say("Rate"), say("Each update adds this times the gradient of the mean ELBO."), bounds=(0, 1000)
    )
    batch: int = setting(100, say("Batch"), say("Rows in each update, at most. 0 means all."), bounds=(0, 10**9))
    chains: int = setting(
        100, say("Chains"), say("Persistent chains."), bounds=(1, 10_000), when=("negative_phase", "pcd")
    )
    sweeps: int = setting(
        1,
        say("Sweeps (k)"),
        say("Of the negative phase's chains, per update."),
        bounds=(1, 10_000),
        when=("negative_phase", "pcd", "cd"),
    )
    limit: int = setting(2000, say("Step limit"), say("Updates after which the run stops."), bounds=(1, 10**9))
