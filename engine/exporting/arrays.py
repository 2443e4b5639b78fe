"""A model as named arrays."""

from pathlib import Path

import numpy as np

from ..base import writing
from ..catalogue import family_of
from ..model.document import Document


def save_arrays(document: Document, path: Path) -> None:
    """An .npz file that holds no pickle, and that `load` reads back."""
    family = family_of(document)
    arrays = (family.exchange.arrays or family.write_model)(document.model)
    writing.write(path, lambda file: np.savez(file, **arrays))
