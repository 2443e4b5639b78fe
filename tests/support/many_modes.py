"""Machines with narrow or far-apart modes, whose log Z has a closed form or is a small sum."""

import numpy as np
from boltzmann_truth import document_of
from scipy.special import logsumexp

from elboroom import engine


def memories(count, pixels=144, weight=3.0, lead=20.0, rows=1):
    """Each hidden unit stands for one random image, which outweighs all the noise by `lead`. Returns log Z too."""
    images = (np.random.default_rng(count).random((count, pixels)) < 0.5) * 1.0
    weights = weight * (2 * images - 1)
    bias = pixels * (np.log(2) - np.logaddexp(0, weight)) + lead + weight * (1 - images).sum(axis=1)
    arrays = {"components_": weights, "intercept_hidden_": bias, "intercept_visible_": np.zeros(pixels)}
    data = images[:rows] if rows else np.full((1, pixels), np.nan)
    # Two hidden units together are lighter by over a hundred nats.
    return engine.load(arrays, data), np.logaddexp(0, logsumexp(np.zeros(count) + lead)) + pixels * np.log(2)


def hopfield(units, patterns, coldness, seed):
    stored = np.random.default_rng(seed).choice([-1.0, 1.0], (patterns, units))
    weights, names = coldness * stored.T @ stored / units, [f"u{unit}" for unit in range(units)]
    links = [[names[a], names[b], float(weights[a, b])] for b in range(units) for a in range(b)]
    return document_of([], names, {}, links, values="spin")
