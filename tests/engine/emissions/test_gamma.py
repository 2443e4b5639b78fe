"""Gamma emissions against SciPy."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from specimens import of_emission

from elboroom import engine
from elboroom.engine.emissions.gamma import Gamma
from elboroom.engine.hmm.model import structure


@pytest.mark.parametrize("shape", [0.05, 1, 7.5, 9e3, 2e4])
def test_the_density_and_the_distribution_function(shape):
    truth = stats.gamma(shape, scale=3.0)
    gamma = Gamma(("x",), np.array([[truth.mean()]]), np.array([[truth.std()]]), np.array([[0.25]]))
    x = truth.ppf([1e-6, 0.3, 0.5, 0.999])
    assert np.allclose(gamma.log_density(x)[0], truth.logpdf(x) + np.log(0.75), rtol=0, atol=1e-8)
    assert np.allclose(gamma.cumulative(x)[0], 0.25 + 0.75 * truth.cdf(x))
    assert gamma.log_density(np.zeros(1)) == np.log(0.25)


@pytest.mark.parametrize("shape", [0.2, 3, 5e4])
def test_one_state_is_fitted_by_maximum_likelihood_with_its_zeros(shape):
    above = np.random.default_rng(1).gamma(shape, 40.0, 300)
    document = structure.from_template(of_emission("gamma"), "full", 1)
    start = replace(document.model.emission, zeros=np.array([[0.5]]))
    document = replace(document, model=replace(document.model, emission=start))
    fitted = engine.run(engine.with_data(document, np.append(above, np.zeros(100))), "em").document.model.emission
    best = stats.gamma(*stats.gamma.fit(above, floc=0))
    assert np.allclose([fitted.means.item(), fitted.sds.item(), fitted.zeros.item()], [best.mean(), best.std(), 0.25])
