"""Says what a term means, or what a question is asking for."""

from collections.abc import Iterable, Sequence

from orchestrator import nlu
from orchestrator.conversation.answers.model import Situation
from orchestrator.product_cache import Answer, FieldDefinition, Product


def best_matches(question: nlu.Terms, answers: Iterable[Answer]) -> list[Answer]:
    """Those whose phrases account for the most words of the question."""
    scored = [(_fit(question, answer.phrases), answer) for answer in answers]
    best = max((score for score, _ in scored), default=0)
    return list({a.id: a for score, a in scored if score == best > 0}.values())


def help_with_field(
    situation: Situation,
    question: nlu.Terms,
    products: Sequence[Product],
    *,
    or_asked: bool,
    wants_why: bool = False,
) -> str:
    """Explains the field that the question names or, with `or_asked`, the one being asked for."""
    t = situation.t
    fields = {f.name: f for product in products for f in (*product.needs, *product.questions)}
    asked = [name.partition(".")[0] for name in situation.asked]
    # Of two that fit equally, it is the one that was asked for.
    candidates = [*(fields[name] for name in asked if name in fields), *fields.values()]
    named = max(candidates, key=lambda each: _fit(question, _names(each)), default=None)
    if named and not _fit(question, _names(named)):
        named = fields.get(asked[0]) if or_asked and asked else None
    if named:
        why = t.pick(named.why)
        text = (wants_why and why) or t.pick(named.help) or f"{t.pick(named.hint)} {why}".strip()
        return situation.say("field", label=t.pick(named.label), text=text)
    own = (t.phrases.get(f"fields.{name}.{key}") for name in asked[:1] for key in ("hint", "why"))
    return " ".join(filter(None, own)) if or_asked else ""


def _names(definition: FieldDefinition) -> list[str]:
    return [nlu.in_a_row(words) for words in (*definition.cues, *definition.label.values())]


def _fit(question: nlu.Terms, phrases: Iterable[str]) -> int:
    return max((len(match.places) for match in map(question.match, phrases) if match), default=0)
