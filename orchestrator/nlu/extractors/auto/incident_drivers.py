"""Whose an event was. It is left open unless the words say."""

from orchestrator.nlu.extractors.auto.incident_kinds import Event
from orchestrator.nlu.extractors.context import is_denied
from orchestrator.nlu.extractors.names import parts_of
from orchestrator.nlu.form import Form
from orchestrator.nlu.model import Role, SlotType
from orchestrator.nlu.text import MessageText, span_of
from orchestrator.nlu.vocabulary import cue, literal_cue


def others_insured(form: Form) -> list[str]:
    return [p.full_name for p in form.scene.people if p.role is Role.INSURED and p.full_name]


def owner_of(page: MessageText, form: Form, event: Event) -> str | None:
    """A full name. With nobody else insured there is nothing to tell apart."""
    if not (others := others_insured(form)):
        return None
    speaker = str(form.known(SlotType.PERSON_NAME) or "")
    signs = [(cue("event.speakers"), speaker), (cue("event.relatives"), _only(others))]
    for name in others:  # A shared surname tells nobody apart.
        taken = {part for other in (speaker, *others) if other != name for part in parts_of(other)}
        signs.append((literal_cue(tuple(p for p in parts_of(name) if p not in taken)), name))
    named = {
        name
        for sign, name in signs
        for match in sign.pattern.finditer(page.plain, *event.clause)
        if not is_denied(page, span_of(match))
    }
    return named.pop() or None if len(named) == 1 else None


def _only(names: list[str]) -> str:
    """Relations are not stored, so "my wife" is known only as the one other driver."""
    return names[0] if len(names) == 1 else ""
