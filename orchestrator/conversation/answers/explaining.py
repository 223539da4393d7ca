"""Says what a term means, or what a question is asking for."""

from collections.abc import Iterable, Sequence

from orchestrator import nlu
from orchestrator.conversation.answers.model import Situation
from orchestrator.nlu.intents.features import words_in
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
    t, asked = situation.t, asked_field(situation, products)
    named = [each for each in _fields(products).values() if naming(question, each)]
    fields = [asked, *named] if asked and (or_asked or asked in named) else named
    field = max(
        fields, key=lambda each: _bearing(question, each, is_asked=each is asked), default=None
    )
    if field:
        why = t.pick(field.why)
        text = (wants_why and why) or t.pick(field.help) or f"{t.pick(field.hint)} {why}".strip()
        return situation.say("field", label=t.pick(field.label), text=text)
    names = (name.partition(".")[0] for name in situation.asked[:1])
    own = (t.phrases.get(f"fields.{name}.{key}") for name in names for key in ("hint", "why"))
    return " ".join(filter(None, own)) if or_asked else ""


def asked_field(situation: Situation, products: Sequence[Product]) -> FieldDefinition | None:
    """The product's field that the pending question asks for."""
    return _fields(products).get(situation.asked[0].partition(".")[0]) if situation.asked else None


def _fields(products: Sequence[Product]) -> dict[str, FieldDefinition]:
    return {f.name: f for product in products for f in (*product.needs, *product.questions)}


def _bearing(question: nlu.Terms, field: FieldDefinition, *, is_asked: bool) -> tuple[int, int]:
    """ "I had no car for a year, does that count?" names the model year, and is not about it."""
    texts = (text for each in (field.question, field.hint, field.help) for text in each.values())
    shared = set(words_in(question.plain)) & set(words_in(" ".join(texts).casefold()))
    fit = naming(question, field)
    return 3 * bool(fit) + 2 * is_asked + sum(len(word) > 2 for word in shared), fit


def naming(question: nlu.Terms, field: FieldDefinition) -> int:
    """Only a name as it is written counts: "she drives it" is not about years of "driving"."""
    names = (name.casefold() for name in (*field.cues, *field.label.values()))
    return _fit(question, (nlu.in_a_row(name) for name in names if name in question.plain))


def _fit(question: nlu.Terms, phrases: Iterable[str]) -> int:
    return max((len(match.places) for match in map(question.match, phrases) if match), default=0)
