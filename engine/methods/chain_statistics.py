"""Rank-normalised split R-hat and effective sample size (Vehtari, Gelman, Simpson, Carpenter and Bürkner, 2021).

Draws are series × chains × draws. A series that never changes has neither: it gets NaN.
"""

from statistics import NormalDist

import numpy as np

from ..base.arrays import Floats


def _split(draws: Floats) -> Floats:
    half = draws.shape[2] // 2
    return np.concatenate([draws[:, :, :half], draws[:, :, -half:]], axis=1)


def _normal_scores(draws: Floats) -> Floats:
    """Ranks as normal quantiles. Two values would only be rescaled, which changes nothing, so they are left."""
    scores, quantile = draws.copy(), NormalDist().inv_cdf
    low, high = draws.min(axis=(1, 2), keepdims=True), draws.max(axis=(1, 2), keepdims=True)
    for series in np.flatnonzero(((draws > low) & (draws < high)).any(axis=(1, 2))):
        _, which, ties = np.unique(draws[series], return_inverse=True, return_counts=True)
        shares = (ties.cumsum() - (ties - 1) / 2 - 3 / 8) / (draws[series].size + 1 / 4)
        scores[series] = np.array([quantile(share) for share in shares.tolist()])[which]
    return scores


def _varies(draws: Floats) -> Floats:
    """1 or NaN."""
    return np.where(np.ptp(draws, axis=(1, 2)) > 0, 1.0, np.nan)


def _plain_r_hat(halves: Floats) -> Floats:
    count = halves.shape[2]
    within = np.where(np.ptp(halves, axis=2) > 0, halves.var(axis=2, ddof=1), 0.0).mean(axis=1)
    between = halves.mean(axis=2).var(axis=1, ddof=1)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.sqrt(between / within + (count - 1) / count) * _varies(halves)


def r_hat(draws: Floats) -> Floats:
    """The larger of the one for the location and the one for the spread. Infinite for chains frozen apart."""
    halves = _split(draws)
    folded = np.abs(halves - np.median(halves, axis=(1, 2), keepdims=True))
    return np.fmax(_plain_r_hat(_normal_scores(halves)), _plain_r_hat(_normal_scores(folded)))


def autocorrelations(draws: Floats) -> Floats:
    """Series × lags, pooled over the chains. Chains that disagree keep it from falling to 0."""
    chains, count = draws.shape[1:]
    means, size = draws.mean(axis=2, keepdims=True), 1 << (2 * count - 1).bit_length()
    spectrum = np.fft.rfft(draws - means, size)
    covariances = np.fft.irfft((spectrum.real**2 + spectrum.imag**2).mean(axis=1), size)[:, :count] / count
    within = covariances[:, :1]
    pooled = within + (means.var(axis=1, ddof=1) if chains > 1 else 0.0)
    correlations = 1 - (within * count / (count - 1) - covariances) / (pooled * _varies(draws)[:, None])
    correlations[:, 0] = _varies(draws)
    return correlations


def mean_ess(draws: Floats) -> Floats:
    """For the mean. Correlations are summed in pairs, while the pairs stay positive and keep falling (Geyer)."""
    halves = _split(draws)
    size, count = halves[0].size, halves.shape[2]
    correlations = autocorrelations(halves)[:, : (count - 1) // 2 * 2]
    pairs = correlations[:, ::2] + correlations[:, 1::2]
    ended = pairs <= 0
    ended[:, -1] = True
    series, ends = np.arange(len(pairs)), ended.argmax(axis=1)
    kept = np.minimum.accumulate(pairs, axis=1) * (np.arange(pairs.shape[1]) < ends[:, None])
    last = correlations[series, 2 * ends]
    time = 2 * kept.sum(axis=1) - 1 + np.where((last > 0) | (pairs[series, ends] >= 0), last, 0.0)
    return size / np.maximum(time, 1 / np.log10(size))


def bulk_ess(draws: Floats) -> Floats:
    half = draws.shape[2] // 2
    return mean_ess(_normal_scores(np.concatenate([draws[:, :, :half], draws[:, :, -half:]], axis=2)))
