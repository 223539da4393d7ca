"""A form as it was sent, and what it comes to."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, NoReturn

from orchestrator import nlu
from orchestrator.conversation import fields, identifiers
from orchestrator.conversation.model import Field, Prompt, Reply, Secret
from orchestrator.conversation.validation import BadValue, FieldValidator, is_blank
from orchestrator.product_cache import ProductSet
from servicekit.auth.tokens import Actor
from servicekit.errors import Violation, invalid_fields
from servicekit.types.conditions import holds
from servicekit.types.facts import Facts

SECRET_FIELDS = ("code", "id_document_number")
# Any form can have this yes or no, which says that a name of one word is someone's whole name.
_SINGLE_NAME = "single_name"
HIDDEN = "••••••"


class Answered(NamedTuple):
    reply: Reply
    echo: list[tuple[str, str]]  # Labels and values, as the transcript shows them.
    secret: Secret | None = None
    note: str | None = None  # As it was written, with any secret still in it.


@dataclass(frozen=True, slots=True)
class Form:
    raw: Mapping[str, Any]
    question: Prompt
    validator: FieldValidator
    product_set: ProductSet
    actor: Actor

    def read(self, accepted: Iterable[Field], required: Iterable[str] = ()) -> Facts:
        """The values given, or a refusal that lists every field at fault."""
        by_name = {field.name: field for field in accepted}
        given = {name: raw for name, raw in self.raw.items() if not is_blank(raw)}
        values: Facts = {}
        unknown = self.raw.keys() - by_name.keys() - {_SINGLE_NAME}
        faults = dict.fromkeys(sorted(unknown), self.says("unknown_field"))
        for name, field in by_name.items():
            try:
                if name in given and holds(field.when, self.question.known | values) is not False:
                    values[name] = self._value(field, given[name], self.question.known | values)
                # An unticked box is a "no", which a required consent cannot be.
                if name in required and name.startswith("consent_") and not values.get(name):
                    faults[name] = self.says("consent_needed")
                elif name in required and name not in given:
                    faults[name] = self.says("required")
            except BadValue as bad:
                faults[".".join(map(str, (name, *bad.path)))] = bad.description
        if faults:
            raise invalid_fields(Violation(f"fields.{name}", why) for name, why in faults.items())
        return values

    def read_with_lists(self, accepted: Iterable[Field]) -> Facts:
        """As `read`, where each list has a box that says that it is empty."""
        listed, t = list(accepted), self.validator.t
        values = self.read(fields.with_none(t, listed, {}))
        for field in listed:
            if field.type == "RECORDS":
                self._settle_list(field, values)
        return values

    def follow_ups(self, accepted: Iterable[Field], values: Facts) -> Facts:
        """What was sent for fields and columns that have conditions, read as if those all held.

        A browser sends the fields that it hides too, so one that does not apply is never refused.
        One that comes back as it was prefilled is no new answer.
        """
        sent: Facts = {}
        for field in accepted:
            is_conditional = field.when or any(column.when for column in field.fields)
            if is_conditional and not is_blank(raw := self.raw.get(field.name)):
                columns = tuple(column.but(when=(), required=False) for column in field.fields)
                with suppress(BadValue):
                    known = self.question.known | values
                    sent[field.name] = self._value(field.but(fields=columns), raw, known)
        return {name: each for name, each in sent.items() if each != self.question.known.get(name)}

    def _settle_list(self, field: Field, values: Facts) -> None:
        """Leaves an empty list only where "none" was meant, as blank rows do not mean it."""
        name, before = field.name, self.question.known.get(field.name)
        box = fields.none_of(self.validator.t, field).name
        is_none = values.pop(box, False) or self.raw.get(name) == []
        listed = values.get(name)
        if holds(field.when, self.question.known | values) is False:
            return
        if is_none and field.minimum:
            self.refuse(name, "too_few", limit=field.minimum)
        if not is_none:
            if not listed and (listed == [] or box in self.raw):
                if field.required or before:
                    self.refuse(name, "list_or_none")
                values.pop(name, None)
        # The form comes back with what it was prefilled with, so whichever was changed is meant.
        elif not listed or listed == before:
            values[name] = []
        elif before != []:
            self.refuse(box, "none_and_listed")

    def refuse(self, name: str, problem: str, **values: object) -> NoReturn:
        raise invalid_fields([Violation(f"fields.{name}", self.says(problem, **values))])

    def says(self, problem: str, **values: object) -> str:
        return self.validator.t(f"problems.{problem}", **values)

    def echo(self, accepted: Iterable[Field], values: Facts) -> list[tuple[str, str]]:
        t = self.validator.t
        return [
            (
                t.phrases.get(f"fields.{field.name}.short", field.label),
                HIDDEN if field.name in SECRET_FIELDS else fields.shown(t, field, value),
            )
            for field in accepted
            if (value := values.get(field.name)) is not None
        ]

    def said(self, key: str) -> list[tuple[str, str]]:
        """The echo of a button: its words, with no label."""
        return [("", self.validator.t(f"buttons.{key}"))]

    def _value(self, field: Field, raw: Any, known: Facts) -> Any:
        is_ticked = self.raw.get(_SINGLE_NAME) in (True, "true")
        value = replace(self.validator, takes_single_names=is_ticked).read(field, raw, known)
        if field.type == "TEXT" and field.name not in SECRET_FIELDS and isinstance(value, str):
            is_identifier = field.sense in identifiers.CLEANERS
            return value if is_identifier else nlu.mask(value, codes=False).text
        return value
