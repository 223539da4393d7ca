"""A form as it was sent, and what it comes to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

from orchestrator import nlu
from orchestrator.conversation import fields
from orchestrator.conversation.model import Field, Prompt, Reply, Secret
from orchestrator.conversation.validation import BadValue, FieldValidator, is_blank
from orchestrator.product_cache import ProductSet
from servicekit.auth.tokens import Actor
from servicekit.errors import Violation, invalid_fields
from servicekit.types.facts import Facts

SECRET_FIELDS = ("code", "id_document_number")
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
        faults = dict.fromkeys(sorted(self.raw.keys() - by_name.keys()), self.says("unknown_field"))
        for name, field in by_name.items():
            try:
                if name in given:
                    values[name] = self._value(field, given[name])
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

    def refuse(self, name: str, problem: str) -> NoReturn:
        raise invalid_fields([Violation(f"fields.{name}", self.says(problem))])

    def says(self, problem: str) -> str:
        return self.validator.t(f"problems.{problem}")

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

    def _value(self, field: Field, raw: Any) -> Any:
        value = self.validator.read(field, raw)
        if field.type == "TEXT" and field.name not in SECRET_FIELDS and isinstance(value, str):
            is_number = field.sense is nlu.SlotType.IMEI
            return value if is_number else nlu.mask(value, codes=False).text
        return value
