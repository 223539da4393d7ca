"""What is known of a lead and what is only supposed. Whatever no record says is unverified."""

from collections.abc import Iterator
from typing import Any

from orchestrator.graphs.followup.lead_profile import Profile
from orchestrator.llm.fallback import Ask, closed_object
from orchestrator.llm.redaction import Redactor
from orchestrator.llm.routes import Task
from servicekit.types.record import Record

_MOST_FINDINGS = 5
_LONGEST_FINDING = 600


class Finding(Record):
    text: str
    verified: bool


class Research(Record):
    summary: Finding
    insight: Finding
    competitors: tuple[Finding, ...]
    risks: tuple[Finding, ...]


class Suppositions(Record):
    insight: str
    competitors: list[str]
    risks: list[str]


def from_records(lead: Profile) -> Research:
    def say(key: str, **values: object) -> str:
        return lead.t(f"followup.research.{key}", **values)

    story = [say(f"source.{lead.source}", name=lead.full_name)]
    story += [say(key, value=v) for key in ("company", "industry") if (v := getattr(lead, key))]
    if lead.quote:
        story.append(say("quoted", **vars(lead.quote) | {"day": lead.t.value(lead.quote.day)}))
    stopped = "DECLINED" if lead.signals.has_declined else lead.stage or "UNKNOWN"
    return Research(
        summary=Finding(text=" ".join(story), verified=True),
        insight=Finding(text=say(f"insight.{stopped}"), verified=False),
        competitors=(Finding(text=say("competitors"), verified=False),),
        risks=tuple(Finding(text=say(f"risks.{risk}"), verified=True) for risk in _risks(lead)),
    )


def _risks(lead: Profile) -> Iterator[str]:
    if not lead.signals.has_consent:
        yield "no_consent"
    if lead.signals.has_declined:
        yield "declined"
    yield "price_may_change" if lead.quote else "no_quote"
    if lead.stage is None:
        yield "unchecked_details"


def widened(
    known: Research, records: dict[str, Any], redactor: Redactor
) -> Ask[Suppositions, Research]:
    """Asks a model for suppositions. It cannot change the summary, or mark anything verified."""

    def unverified(texts: list[str]) -> tuple[Finding, ...]:
        lines = (" ".join(redactor.restore(text).split()) for text in texts[:_MOST_FINDINGS])
        fit = (line for line in lines if 0 < len(line) <= _LONGEST_FINDING and line.isprintable())
        return tuple(Finding(text=line, verified=False) for line in fit)

    def guard(supposed: Suppositions) -> Research | None:
        if not (insight := unverified([supposed.insight])):
            return None
        return known.but(
            insight=insight[0],
            competitors=unverified(supposed.competitors) or known.competitors,
            risks=known.risks + unverified(supposed.risks),
        )

    text = {"type": "string"}
    texts = {"type": "array", "items": text, "maxItems": _MOST_FINDINGS}
    schema = closed_object("research", insight=text, competitors=texts, risks=texts)
    return Ask(Task.RESEARCH, records, schema, Suppositions, guard, max_tokens=600)
