"""The progress bar: which stages are done, and a note for a stage outside the usual four."""

from typing import Literal, NamedTuple

from gateway.schemas.models import Decoded
from servicekit.i18n.translator import translator_for

_IDENTITY_FIRST = ("IDENTITY", "PROFILING", "RECOMMENDATION", "APPLICATION")
_PRICE_FIRST = ("PROFILING", "RECOMMENDATION", "IDENTITY", "APPLICATION")
_USUAL_STAGES = {*_IDENTITY_FIRST, "SUBMITTED"}


class Step(NamedTuple):
    stage: str
    state: Literal["done", "current", "ahead"]


class Progress(NamedTuple):
    steps: list[Step]  # None after an end with no cover.
    note: str | None


def has_ended(session: Decoded) -> bool:
    return session.status not in {"ACTIVE", "HANDOFF"}


def takes_words_after_end(session: Decoded) -> bool:
    """Whether its customer can still write: after a sale, or once a person is involved."""
    return bool(session.status == "SUBMITTED" or session.messages_open)


def stage_seen(view: Decoded) -> str:
    """The stage to show. While an agent leads, it stays PROFILING until they send the price."""
    session = view.session
    is_unsent = session.mode == "ASSIST" and not (view.recommendations or view.unreachable)
    is_priced = session.stage in {"RECOMMENDATION", "APPLICATION"}
    return "PROFILING" if is_unsent and is_priced else session.stage


def progress_of(view: Decoded) -> Progress:
    session = view.session
    stage = session.resume_stage if session.stage == "HANDOFF" else stage_seen(view)
    if stage == "REFERRED":
        stage = "APPLICATION"
    if stage not in _USUAL_STAGES:
        return Progress([], _note(view))
    journey = _PRICE_FIRST if session.price_first else _IDENTITY_FIRST
    at = [*journey, "SUBMITTED"].index(stage)
    steps = [
        Step(each, "done" if index < at else "current" if index == at else "ahead")
        for index, each in enumerate(journey)
    ]
    return Progress(steps, _note(view))


def _note(view: Decoded) -> str | None:
    session, words = view.session, translator_for(view.session.locale)
    if session.stage not in _USUAL_STAGES:
        return words(f"pages.stages.{session.stage}")
    for number, topic in enumerate(view.topics, 1):
        if topic.value == session.topic:
            return words(
                "pages.progress.topic", topic=topic.label, number=number, count=len(view.topics)
            )
    return None
