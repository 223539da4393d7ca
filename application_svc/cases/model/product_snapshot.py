"""The copy of a product that a case keeps, so that submission need not ask the catalog."""

from typing import Annotated

from pydantic import Field

from servicekit.types.record import Record

Text = Annotated[dict[str, str], Field(default_factory=dict)]


class Choice(Record):
    value: str
    label: Text


class FieldDefinition(Record):
    name: str
    type: str
    label: Text
    question: Text
    choices: tuple[Choice, ...] = ()
    fields: tuple["FieldDefinition", ...] = ()
    lists_insured: bool = False


class Lookup(Record):
    id: str
    source: str
    subject: str | None = None
    sends: tuple[str, ...]
    gives: tuple[FieldDefinition, ...]


class Clause(Record):
    title: Text
    text: Text


class Product(Record):
    code: str
    version: int
    name: Text
    cover: tuple[dict[str, str], ...]
    needs: tuple[FieldDefinition, ...]
    questions: tuple[FieldDefinition, ...]
    lookups: tuple[Lookup, ...]
    clauses: tuple[Clause, ...]


class ModelUse(Record):
    task: str
    provider: str
    model: str
    prompt_version: int
    calls: int


class Evidence(Record):
    product: Product
    product_definition: str
    model_uses: tuple[ModelUse, ...]
