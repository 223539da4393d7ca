"""The promises, each as a search of the evidence for where it was broken. No I/O."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import zip_longest
from statistics import median
from typing import NamedTuple

import httpx

from cli.play.conversation import Json
from servicekit.auth.tokens import Role
from servicekit.i18n.translator import translator_for
from servicekit.types.ids import derive_id
from tests.chaos.evidence import Evidence, Restored
from tests.chaos.faults import STUCK_SECONDS
from tests.chaos.follow_ups import FollowUp
from tests.chaos.partner import NAME as PARTNER
from tests.chaos.silences import Silence
from tests.chaos.visit import Moment, Visit

_ANSWER_SECONDS = 25  # The gateway gives a turn 20.
_STARTS_A_TURN = {"session.started", "input.accepted"}
_ADMISSIONS = {*_STARTS_A_TURN, "session.claimed", "session.released", "note.added"}
# One for each time that the contract system is tried, or says no.
_TRIES = {
    "application.sent",
    "application.not_taken",
    "withdrawal.sent",
    "withdrawal.not_taken",
}
_UNDER_WAY_OR_SENT = {"QUEUED", "SENDING", "SENT", "DELIVERED"}
_OF_A_FAULT = {"UNAVAILABLE", "IN_DOUBT"}  # The reasons for a dead letter that the faults give.


class Violation(NamedTuple):
    check: str
    subject: str  # A session or a lead.
    what: str


def applied_once(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """Every acknowledged input was applied exactly once, and no other at all."""
    for request in visit.requests:
        verdicts = {httpx.codes.is_success(s) for s in request.statuses if s not in {429, 503}}
        if len(verdicts) > 1 or 500 in request.statuses:
            yield f"{request.url_path} and its repeats were answered {request.statuses}"

    rows = Counter(evidence.turns[visit.session_id])
    admitted = [row for row in rows.elements() if row.action in _ADMISSIONS]
    # A manager's decision has no key: repeating it finds that there is nothing to do.
    keyed = [r for r in visit.requests if r.is_acknowledged and "/approvals/" not in r.url_path]
    if visit.is_finished and len(admitted) != len(keyed):
        yield f"{len(keyed)} requests were acknowledged, and {len(admitted)} recorded"
    turns = Counter(row.entity_id for row in rows.elements() if row.action == "turn.finished")
    due = {row.entity_id for row in admitted if row.action in _STARTS_A_TURN and visit.is_finished}
    for input_id in due | turns.keys():
        if turns[input_id] != 1:
            yield f"the turn of input {input_id} finished {turns[input_id]} times"

    # What is tried again after an error is done afresh, and recorded afresh.
    is_afresh = visit.retries_by_hand or visit.passing_failures or visit.has_resent_a_form
    if visit.is_finished and not is_afresh and (twins := _twins(evidence, visit)):
        made, expected = (_writes(evidence, each) for each in (visit, twins[0]))
        if made != expected:
            yield f"the services recorded {dict(made - expected)} for {dict(expected - made)}"


def serial(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """It went as a serial order of its inputs does with no faults, or waits for a person."""
    yield from _unexplained_errors(evidence, visit.session_id)
    if visit.is_left_with_staff and not visit.trail and not _waits_for_a_person(visit):
        yield "it failed at the start, and no person was called"
    if visit.is_finished and not _twins(evidence, visit):
        nearest = max(_references(evidence, visit), key=lambda other: _agreed(visit, other))
        step = _agreed(visit, nearest)
        yield f"at step {step + 1}, {_difference(visit.trail[step], nearest.trail[step])}"


def submitted_once(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """The contract system holds what the customer was told that it does, once, and no more."""
    told = {
        "submission_ref": (visit.view.get("application") or {}, evidence.submissions),
        "cancellation_ref": (visit.view.get("withdrawal") or {}, evidence.cancellations),
    }
    for name, (shown, everything) in told.items():
        held = [each[name] for each in _of(visit, everything)]
        may_be_in_doubt = not visit.is_finished or _waits_for_a_person(visit)
        expected = [shown[name]] if shown.get(name) else held[:1] if may_be_in_doubt else []
        if held != expected:
            yield f"the contract system holds {held}, and the {name} shown is {shown.get(name)}"


def partner_credited(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """A partner's sale, and no other, is sent as the partner's, and the partner sees it whole."""
    seller = PARTNER if visit.journey.booking else None
    for sale in _of(visit, evidence.submissions):
        if (named := (sale["payload"]["partner"] or {}).get("name")) != seller:
            yield f"the contract system has it as sold by {named}, and not by {seller}"
    if not (theirs := visit.partners_view):
        return
    if (metadata := theirs["session"]["metadata"]) != {"order": visit.phone}:
        yield f"the partner is given back {metadata}"
    # One who was left with staff may have been served since, by a background retry.
    if _outcome(theirs) != _outcome(visit.view) and not visit.is_left_with_staff:
        yield f"the partner sees {_outcome(theirs)}, and the customer {_outcome(visit.view)}"


def told_once(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """A sale and a cancellation each have a text and a mail, which arrive as the outbox says."""
    if not visit.is_finished:
        return
    messages, copies, count_time = evidence.notices[visit.session_id]
    status = visit.view["session"]["status"]
    is_due = {"SUBMITTED": status in {"SUBMITTED", "CANCELLED"}, "CANCELLED": status == "CANCELLED"}
    for channel, arrived in copies.items():
        theirs = [message for message in messages if message["channel"] == channel]
        for notice, due in is_due.items():
            queued = sum(message["notice"] == notice for message in theirs)
            # One who was left with staff may have been served since, by a background retry.
            if queued not in ({due, 1} if visit.is_left_with_staff else {due}):
                yield f"{queued} {notice} notices were queued by {channel}"
        for message in theirs:
            if message["status"] not in _UNDER_WAY_OR_SENT and message["reason"] not in _OF_A_FAULT:
                yield f"a notice by {channel} is {message['status']}: {message['reason']}"
            due_time = message["due_time"] and datetime.fromisoformat(message["due_time"])
            if due_time and (late := (count_time - due_time).total_seconds()) > STUCK_SECONDS:
                yield f"a notice by {channel} is still {message['status']}, {late:.0f} s late"
        times = [datetime.fromisoformat(m["send_time"]) for m in theirs if m["send_time"]]
        least = sum(time < count_time for time in times)
        if not least <= arrived <= (most := len(times) + sum(map(_is_in_doubt, theirs))):
            yield f"{arrived} notices arrived by {channel}, and the outbox allows {least} to {most}"


def streamed_once(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """Its stream saw every event once, in order."""
    if not (visit.is_finished and (stream := visit.stream)):
        return
    log = evidence.events[visit.session_id]
    if [event.sequence for event in log] != list(range(1, len(log) + 1)):
        yield "the event log has a gap"
    due = [event.sequence for event in log if stream.is_staffs or not event.private]
    if (seen := [frame.id for frame in stream.frames]) != due:
        pairs = enumerate(zip_longest(seen, due), 1)
        place, (saw, logged) = next((n, pair) for n, pair in pairs if pair[0] != pair[1])
        yield f"frame {place} of the stream was event {saw}, and not {logged}"
    texts = dict(stream.frames)
    if any(texts.get(m["sequence"], m["text"]) != m["text"] for m in visit.view["messages"]):
        yield "the stream and the transcript disagree about a message"


def never_stuck(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """Nobody waited more than 30 s to be able to act again."""
    if not visit.is_finished:
        yield f"it never got past step {len(visit.trail) + 1}"
    elif (longest := max(visit.waits)) > STUCK_SECONDS:
        usual = median(wait for each in evidence.visits for wait in each.waits)
        yield f"a request took {longest:.0f} s to come to rest, and the median is {usual:.1f} s"


def mends_itself(evidence: Evidence, visit: Visit) -> Iterator[str]:
    """It met the long outage, and then reached its journey's end with no member of staff."""
    if not visit.passing_failures:
        yield "the outage did not outlast its node's own tries"
    if (status := visit.view["session"]["status"]) not in visit.journey.ends:
        yield f"it was left {status} after the outage"
    later = _ADMISSIONS - {"session.started"}
    admitted = (row for row in evidence.turns[visit.session_id] if row.action in later)
    if by_staff := [row.action for row in admitted if row.actor_role == Role.ADMIN]:
        yield f"staff had a hand in it: {by_staff}"


def true_after_restore(restored: Restored, before: Visit, after: Visit) -> Iterator[str]:
    """Nothing was sent twice, and the session came to say what the contract system holds."""
    if not (before.is_finished and after.is_finished):
        yield "it never finished"
        return
    view, words = after.view, translator_for(after.view["session"]["locale"])
    sales, cancellations = _of(before, restored.submissions), _of(before, restored.cancellations)
    if (status := before.view["session"]["status"]) not in before.journey.ends:
        yield f"it was {status} before the restore, and so proves nothing"
    elif view["session"]["status"] != status:
        said = [message["text"] for message in view["messages"][-6:]]
        refusals = [request.answer for request in after.requests if not request.is_acknowledged]
        yield f"it is {view['session']['status']} and not {status}, after {said} and {refusals}"
    for name, held, shown in (
        ("submission_ref", sales, view["application"]),
        ("cancellation_ref", cancellations, view["withdrawal"]),
    ):
        references, told = [each[name] for each in held], (shown or {}).get(name)
        if references != ([told] if told else []):
            yield f"the contract system holds {references}, and the {name} shown is {told}"
    denials = [f"conversation.ending.{key}" for key in ("WITHDRAWN", "DECLINED", "REJECTED")]
    denials += ["withdrawal.kept"] * bool(cancellations)
    for message in view["messages"]:
        if sales and any(words(key) in message["text"] for key in denials):
            yield f"the customer was told: {message['text']}"
    shown = [offer["quote"]["premium"] for offer in view["recommendations"] if offer["accepted"]]
    if any([sale["payload"]["quote"]["premium"]] != shown for sale in sales if shown):
        yield f"the premium shown, {shown}, is not the one that the contract system holds"


def outlives_silence(silence: Silence) -> Iterator[str]:
    """While the database was silent requests were refused in good time, and then all was served."""
    for route, status, seconds in silence.probes:
        if status not in {200, 201, 202, 503} or seconds > _ANSWER_SECONDS:
            yield f"{route} was answered {status} after {seconds:.0f} s"
    is_noticed = any(probe.status == 503 for probe in silence.probes)
    if silence.seconds > _ANSWER_SECONDS and not is_noticed:
        yield "no request noticed it"
    if (recovery := silence.recovery_seconds) is None:
        yield "some route was never served again"
    elif recovery > STUCK_SECONDS:
        yield f"it was {recovery:.0f} s before every route was served again"
    if silence.abandoned:
        yield f"the server still holds {silence.abandoned} connections that were given up"


def sent_once(record: FollowUp) -> Iterator[str]:
    """Each approved message arrived once, or else at most once and is shown as in doubt."""
    if not record.is_finished:
        yield "its follow-up never finished"
    elif sorted(message["channel"] for message in record.messages) != sorted(record.addresses):
        yield f"{len(record.messages)} first messages were queued for {list(record.addresses)}"
    for message in record.messages:
        status, copies = message["status"], record.copies[message["channel"]]
        if copies not in (
            {0, 1} if _is_in_doubt(message) else {int(status in {"SENT", "DELIVERED"})}
        ):
            yield f"{copies} copies arrived of a message that is {status}"


CHECKS: tuple[Callable[[Evidence, Visit], Iterator[str]], ...] = (
    applied_once,
    serial,
    submitted_once,
    partner_credited,
    told_once,
    streamed_once,
    never_stuck,
)


def violations(evidence: Evidence) -> list[Violation]:
    found = [
        Violation(check.__name__, visit.session_id, f"{what} ({visit.journey.name})")
        for visit in (*evidence.references, *evidence.visits, *evidence.in_outage)
        for check in CHECKS
        for what in check(evidence, visit)
    ]
    found += [
        Violation(sent_once.__name__, record.lead_id, what)
        for record in evidence.follow_ups
        for what in (*sent_once(record), *_unexplained_errors(evidence, record.run_id))
    ]
    found += [
        Violation(mends_itself.__name__, visit.session_id, what)
        for visit in evidence.in_outage
        for what in mends_itself(evidence, visit)
    ]
    found += [
        Violation(true_after_restore.__name__, before.session_id, what)
        for before, after in evidence.restored.visits
        for what in true_after_restore(evidence.restored, before, after)
    ]
    found += [
        Violation(outlives_silence.__name__, f"{silence.seconds:.0f} s of silence", what)
        for silence in evidence.silences
        for what in outlives_silence(silence)
    ]
    if (returned := evidence.restored.visits) and not any(v.steps_lost for _, v in returned):
        found.append(Violation(true_after_restore.__name__, "", "the restore took nothing back"))
    found += [
        Violation(serial.__name__, "", f"{request} was answered 500, which is no outage")
        for request in evidence.server_errors
    ]
    crashes = (f"{name} ended by itself" for name in evidence.crashed)
    return [*found, *(Violation(never_stuck.__name__, "", what) for what in crashes)]


def _is_in_doubt(message: Json) -> bool:
    return message["status"] == "SENDING" or message["reason"] == "IN_DOUBT"


def _unexplained_errors(evidence: Evidence, thread_id: str) -> Iterator[str]:
    for node, kind in evidence.errors[thread_id]:
        yield f"{node} failed with {kind}, which is no outage"


def _of(visit: Visit, held: list[Json]) -> list[Json]:
    """By the session's ID, since a view that has lost its application must hide nothing."""
    ours = str(derive_id(visit.session_id, "application"))
    return [each for each in held if each["payload"]["application_id"] == ours]


def _outcome(view: Json) -> tuple[str, str | None]:
    return view["session"]["status"], (view["application"] or {}).get("submission_ref")


def _references(evidence: Evidence, visit: Visit) -> list[Visit]:
    return [other for other in evidence.references if other.journey is visit.journey]


def _twins(evidence: Evidence, visit: Visit) -> list[Visit]:
    """The fault-free conversations that went the same way, as far as this one could go."""
    steps = len(visit.trail) - _waits_for_a_person(visit)
    return [other for other in _references(evidence, visit) if _agreed(visit, other) >= steps]


def _agreed(visit: Visit, other: Visit) -> int:
    """For how many steps."""
    pairs = enumerate(zip(visit.trail, other.trail, strict=False))
    return next((n for n, pair in pairs if _difference(*pair)), len(visit.trail))


def _difference(moment: Moment, expected: Moment) -> str | None:
    parts = {
        "accepted": (moment.accepted, expected.accepted),
        **{name: (value, expected.state[name]) for name, value in moment.state.items()},
        "said": (expected.said if moment.said is None else moment.said, expected.said),
    }
    differing = (f"{name} is {a} and not {b}" for name, (a, b) in parts.items() if a != b)
    return next(differing, None)


def _waits_for_a_person(visit: Visit) -> bool:
    """After an error. Any other reason is one that a fault-free conversation has too."""
    return visit.is_left_with_staff and bool(visit.view["session"]["agent_wanted_time"])


def _writes(evidence: Evidence, visit: Visit) -> Counter[str]:
    """Less the outbox's, which come in their own time, and which `told_once` checks."""
    actions = (row.action for row in evidence.writes[visit.session_id])
    return Counter(
        each for each in actions if each not in _TRIES and not each.startswith("outbox.")
    )
