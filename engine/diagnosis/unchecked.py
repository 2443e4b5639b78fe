"""What the checks of every family may leave out, in the words that are said in place of "no problems"."""

from collections.abc import Iterator

from ..base.messages import Message, say
from ..catalogue import CHECKPOINTS, entry_for
from ..model.document import Document
from ..runs.frame import Frame
from .shared import FEWEST_OBSERVATIONS, JUDGED_SWEEPS, steps_taken

TOO_LITTLE_DATA = say("The fit is not checked: that takes {n} observations or rows.", n=FEWEST_OBSERVATIONS)
STARTING_VALUES = say("The fit is not checked: these look like starting values.")
TOO_LARGE_TO_SAMPLE = say("Sampling is not checked: the model is too large for a trial run.")


def of_run(start: Document, frame: Frame, steered: bool) -> Iterator[Message]:
    if start.algorithm == CHECKPOINTS:
        if frame.curve and len(frame.curve.points) <= frame.cursor:
            yield say("Some earlier checkpoints are not checked yet.")
    elif not entry_for(start).learns:
        if steps_taken(frame) < JUDGED_SWEEPS:
            yield say("The chains are not checked here before {n} sweeps.", n=JUDGED_SWEEPS)
    elif steered and start.data.held_out:
        yield say("Overfitting is not fully checked in a run that you have steered.")
