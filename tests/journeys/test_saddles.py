"""EM beside a saddle and on one, in the window."""

import numpy as np
import oracle


def two_humps(offset):
    data = np.random.default_rng(5).normal(size=200) + np.repeat([-3, 3], 100)
    means = [data.mean() - offset, data.mean() + offset]
    emission = {"kind": "gaussian", "means": means, "covariances": [data.var()] * 2}
    model = {"family": "mixture", "states": ["A", "B"], "weights": [0.5, 0.5], "emission": emission}
    return oracle.document({"format": 1, "model": model, "data": [data.tolist()]})


def kinds_at_the_end(user, document):
    user.open_document(document)
    user.run("em")
    user.keys("End")
    user.wait(lambda: not user.controller.scene.checking)
    return {finding.problem.kind for finding in user.tab(user.window.inspector, "problems").findings}


def test_em_beside_a_saddle_ends_on_the_two_humps(user):
    assert kinds_at_the_end(user, two_humps(1e-4)) == set()
    assert user.frame.document.model.emission.means.round().ravel().tolist() == [-3, 3]


def test_em_on_a_saddle_says_so(user):
    assert kinds_at_the_end(user, two_humps(0)) >= {"saddle", "identical"}
