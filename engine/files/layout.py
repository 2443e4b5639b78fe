"""A document's `layout`: where its nodes lie, and their ids."""

from dataclasses import replace

import numpy as np

from ..base.fields import Field
from ..base.messages import say
from ..model.document import Document
from ..model.graph import FURTHEST


def read_ids(root: Field, count: int) -> tuple[int, ...]:
    if "ids" not in (layout := root.get("layout", {})):
        return tuple(range(count))
    ids = tuple(item.whole(0, 2**31) for item in layout["ids"].items(count))
    if len(set(ids)) < len(ids):
        raise layout["ids"].error(say("Each node needs an id of its own."))
    return ids


def read_layout(document: Document, root: Field) -> Document:
    layout, names = root.get("layout", {}), document.model.names
    layout.keys(("positions", "ids"))
    if "positions" in layout:
        positions = layout["positions"].matrix(names, 2)
        if (np.abs(positions) > FURTHEST).any():
            raise layout["positions"].error(say("A position lies further than {limit} from 0.", limit=FURTHEST))
        document = replace(document, positions=positions)
    return replace(document, model=replace(document.model, ids=read_ids(root, len(names))))
