import newcomers
import pytest

from elboroom.engine.catalogue import FAMILIES
from elboroom.engine.emissions.kinds import EMISSIONS
from elboroom.widgets.catalogue import LOADED


@pytest.fixture(autouse=True)
def with_newcomers(monkeypatch):
    """The one line that each would add to the product."""
    monkeypatch.setitem(FAMILIES, "lamps", newcomers.LAMPS)
    monkeypatch.setitem(LOADED, "lamps", newcomers.LAMPS_VIEWS)
    for emission in (newcomers.Exponential, newcomers.Logistic):
        monkeypatch.setitem(EMISSIONS, emission.kind, emission)
