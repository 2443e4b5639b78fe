"""Each family's kit."""

from ..engine.document import Document
from .boltzmann.kit import BOLTZMANN
from .continuous.kit import CONTINUOUS
from .hmm.kit import HMM, MIXTURE
from .kit import Kit

KITS: dict[str, Kit] = {"hmm": HMM, "mixture": MIXTURE, "boltzmann": BOLTZMANN, "continuous": CONTINUOUS}


def kit_of(document: Document) -> Kit:
    return KITS[document.model.family]
