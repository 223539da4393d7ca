"""The replies to tap that go with a prompt. No I/O.

Most carry their meaning, so they work whatever words a product gives its choices. A consent, a
declaration, a confirmation and a yes to a proposal do not: they face the same checks as if typed.
"""

from collections.abc import Iterator

from orchestrator.conversation import fields, follow_ups, list_needs
from orchestrator.conversation.model import Field, Prompt, Reply, Suggestion
from orchestrator.nlu import SlotType
from servicekit.i18n.translator import Translator
from servicekit.types.facts import Fact, Facts

_MOST_CHOICES = 8  # A longer list, such as of states, is left to the form.


def for_prompt(t: Translator, prompt: Prompt, about: Field | None) -> list[Suggestion]:
    """`about` is the field that the prompt mainly asks for."""
    if prompt.proposal:
        return _yes_and_no(t)
    if prompt.asks_back:
        return list(_answers(t, prompt, about)) if about else []
    form = {field.name: field for field in prompt.fields}
    match prompt.waiting_for:
        case "IDENTITY_INFO" if prompt.asked == ("consent_processing",):
            return [Suggestion.of(t("guidance.replies.agree"))]
        case "OTP_CODE":
            return [Suggestion.of(form["resend"].label, reply=Reply(parts=("RESEND",)))]
        case "NEEDS" if prompt.fields and (not prompt.asked or "purchase" in prompt.asked):
            return list(_what_to_insure_or_change(t, prompt, form))
        case "NEEDS" | "ANSWERS" | "WITHDRAWAL" if about:
            return list(_answers(t, prompt, about))
        case "ANSWERS" if not prompt.asked:
            return [Suggestion.of(t("guidance.replies.no_change"), reply=Reply(parts=("ANSWERS",)))]
        case "DECISION":
            return list(_decisions(t, form))
        case "PARTIES" if prompt.asked == ("only_me",):
            alone = Reply(parts=("PARTIES",), applicant_insured=True)
            return [Suggestion.of(form["only_me"].label, t("buttons.ONLY_ME"), alone)]
        case "CONFIRM":
            return [Suggestion.of(form["confirmed"].label, t("guidance.replies.confirm"))]
        case "CONFIRM_STOP":
            return [
                Suggestion.of(t("buttons.CARRY_ON"), reply=Reply(parts=())),
                Suggestion.of(t("buttons.WITHDRAW"), reply=Reply(parts=("WITHDRAW",))),
            ]
    return []


def _yes_and_no(t: Translator) -> list[Suggestion]:
    return [Suggestion.of(t(f"guidance.replies.{key}")) for key in ("affirm", "deny")]


def _what_to_insure_or_change(
    t: Translator, prompt: Prompt, form: dict[str, Field]
) -> Iterator[Suggestion]:
    choices = {name: field.choices for name, field in form.items()}
    for owned in choices.get("purchase", ()):
        yield Suggestion.of(owned.label, reply=Reply(parts=("NEEDS",), object_id=owned.value))
    if "objective" not in prompt.known:
        for each in choices["objective"]:
            yield Suggestion.of(each.label, reply=Reply(parts=("NEEDS",), objective=each.value))
        return
    for topic in choices.get("topic", ()):
        yield Suggestion.of(topic.label, reply=Reply(parts=("REOPEN",), topic=topic.value))
    yield Suggestion.of(t("guidance.replies.no_change"), reply=Reply(parts=("NEEDS",)))


def _answers(t: Translator, prompt: Prompt, about: Field) -> Iterator[Suggestion]:
    for label, value in _values(t, prompt, about):
        given = {} if about.declaration else {about.name: value}
        yield Suggestion(label=label, text=label, values=given)


def _values(t: Translator, prompt: Prompt, about: Field) -> Iterator[tuple[str, Fact]]:
    """Each value of the field that one tap can give. A list is filled in a cell at a time."""
    known = prompt.known.get(about.name)
    if candidates := prompt.candidates.get(about.name):
        yield from ((fields.shown_candidate(t, about, each), each) for each in candidates)
    elif gap := list_needs.first_gap(about, known, prompt.known):
        for label, value in _options(t, gap.column, prompt.known | gap.record):
            filled = gap.record | {gap.column.name: value}
            yield label, [filled if row is gap.record else row for row in list_needs.rows(known)]
    elif about.type == "RECORDS" and not known and not about.minimum:
        is_people = about.sense is SlotType.PEOPLE
        yield t("fields.only_me.label" if is_people else "fields.none.value"), []
    else:
        yield from _options(t, about, prompt.known)


def _options(t: Translator, field: Field, known: Facts) -> list[tuple[str, Fact]]:
    if field.type == "BOOLEAN" and not field.choices:
        return [(t("guidance.replies.affirm"), True), (t("guidance.replies.deny"), False)]
    offered = [c for c in field.choices if follow_ups.is_offered(field, c.value, known)]
    return [(c.label, c.value) for c in offered] if len(offered) <= _MOST_CHOICES else []


def _decisions(t: Translator, form: dict[str, Field]) -> Iterator[Suggestion]:
    labels = {choice.value: choice.label for choice in form["decision"].choices}
    offers = form["recommendation_id"].choices
    for offer in offers:
        accept = Reply(parts=("DECISION",), decision="ACCEPT", recommendation_id=offer.value)
        if len(offers) == 1:
            yield Suggestion.of(labels["ACCEPT"], t("buttons.ACCEPT"), accept)
        else:
            yield Suggestion.of(offer.label, t("buttons.CHOOSE", offer=offer.label), accept)
    for decision in ("CHANGE", "DECLINE"):
        reply = Reply(parts=("DECISION",), decision=decision)
        yield Suggestion.of(labels[decision], t(f"buttons.{decision}"), reply)
