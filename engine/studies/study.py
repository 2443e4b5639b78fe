"""What all studies have in common."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Protocol

from ..base.messages import InputError, say
from ..runs.frame import Frame
from ..runs.subject import Memo, Subjects, Unavailable


class Study(Protocol):
    """A hashable question."""

    def answer(self, frame: Frame, subjects: Subjects, memo: Memo) -> Any: ...


def studied(frame: Frame, studies: Iterable[Study], memo: Memo | None = None) -> Frame:
    """The frame with each study's answer, or with the `Message` that says why there is none."""
    answers, memo = dict(frame.studies), memo or Memo()
    for study in (study for study in studies if study not in answers):
        try:
            if frame.subjects is None:
                raise Unavailable(say("There is no Q yet. Press →, or Play."))
            answers[study] = study.answer(frame, frame.subjects, memo)
        except InputError as error:
            answers[study] = error.message
    return replace(frame, studies=answers)
