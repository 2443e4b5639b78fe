"""For a long run: pytest tests/engine/files/test_fuzzing.py -s --fuzz-inputs 5000 --fuzz-seed 1"""

import random
from collections import Counter

import fuzzing
import pytest

from elboroom.engine import InputError
from elboroom.engine.base.progress import reporting_to

MOST_PULSES = 200_000


@pytest.mark.parametrize("reader", fuzzing.READERS, ids=lambda reader: reader.__name__)
def test_any_input_gives_a_result_that_runs_or_a_message(reader, tmp_path, pytestconfig):
    counts, pulses = Counter(), [0]

    def watch(_):
        pulses[0] += 1
        assert pulses[0] < MOST_PULSES, "It does not end."

    for number in range(pytestconfig.getoption("--fuzz-inputs")):
        seed = f"{reader.__name__} {pytestconfig.getoption('--fuzz-seed')} {number}"
        rng, pulses[0], outcome = random.Random(seed), 0, "refused"
        try:
            with reporting_to(watch):
                result, outcome = reader(rng, tmp_path), "read, with a reason why it cannot run"
                fuzzing.survives(result, rng, tmp_path)
                outcome = "ran"
        except InputError as error:
            assert len(str(error).split()) >= 3, seed
        except BaseException as error:
            error.add_note(f"The seed was {seed!r}.")
            raise
        counts[outcome] += 1
    print(reader.__name__, dict(counts))
    assert counts["ran"] and counts["refused"]
