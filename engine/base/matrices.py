"""Covariance matrices."""

import numpy as np

from .arrays import Floats


def is_positive_definite(matrix: Floats) -> bool:
    try:
        pivots = np.diag(np.linalg.cholesky(matrix))
    except np.linalg.LinAlgError:
        return False
    return bool((pivots > 3e-8 * np.sqrt(np.diag(matrix))).all())  # rounding lets some singular matrices through
