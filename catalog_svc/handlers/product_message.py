"""A product as the API describes it: what to ask and what to say, without its rules and rates."""

from collections.abc import Mapping
from dataclasses import dataclass

from catalog_svc.rules.conditions import Comparison, When
from catalog_svc.rules.expressions import Formula
from catalog_svc.rules.fields import Field
from catalog_svc.rules.figures import fact_of
from catalog_svc.rules.market import own_disclosures
from catalog_svc.rules.product import Clause
from catalog_svc.rules.terms import Choices, Terms
from coverline.catalog.v1 import catalog_pb2 as pb
from servicekit.rpc.convert import encode
from servicekit.types.conditions import Condition


def product_message(terms: Terms, version: int, *, retired: bool = False) -> pb.Product:
    product, application = terms.product, terms.application
    needs = _Describer(terms, terms.gates, terms.choices)
    questions = _Describer(terms, application.gates, application.choices)
    return encode(
        pb.Product,
        product,
        version=version,
        retired=retired,
        reads_age=terms.reads_age,
        checks_answers=bool(application.rules or application.choices),
        needs=needs.fields(product.needs),
        questions=questions.fields(product.questions),
        clauses=[_clause(name, clause) for name, clause in product.clauses.items()],
        answers=[encode(pb.Answer, each, id=name) for name, each in product.answers.items()],
        glossary=[encode(pb.Answer, each, id=name) for name, each in product.glossary.items()],
        disclosures=[each for each in own_disclosures(product) if each.id not in terms.disclosures],
        topics=[encode(pb.Topic, topic, id=name) for name, topic in product.topics.items()],
        lookups=[
            encode(pb.Lookup, each, id=name, gives=needs.fields(each.gives), assumed=each.assumed)
            for name, each in product.lookups.items()
        ],
    )


def clear_sample_questions(product: pb.Product) -> None:
    """Only the reader of a conversation needs them."""
    product.unanswered_questions = ""
    for clause in product.clauses:
        clause.sample_questions = ""
        for subject in (*clause.covers, *clause.excludes):
            subject.sample_questions = ""


def _clause(name: str, clause: Clause) -> pb.Clause:
    return encode(
        pb.Clause,
        clause,
        id=name,
        covers=[encode(pb.ClauseSubject, each) for each in clause.covers.values()],
        excludes=[encode(pb.ClauseSubject, each) for each in clause.excludes.values()],
    )


@dataclass(frozen=True, slots=True)
class _Describer:
    """Describes fields, with those of their conditions that a conversation can settle itself."""

    terms: Terms
    gates: Mapping[str, Formula]
    choices: Choices

    def fields(self, fields: Mapping[str, Field], within: str = "") -> list[pb.FieldDefinition]:
        return [self._field(name, field, within) for name, field in fields.items()]

    def _field(self, name: str, field: Field, within: str) -> pb.FieldDefinition:
        path, is_decimal = within + name, field.type == "DECIMAL"
        is_on_demand, whens = path in self.terms.on_demand, self.choices.get(path, {})
        least, most = field.minimum, field.maximum
        return encode(
            pb.FieldDefinition,
            field,
            name=name,
            required=field.required and not is_on_demand,
            default=None if is_on_demand else field.default,
            asked_on_demand=is_on_demand,
            when=self._plain(self.gates[path].when if path in self.gates else (), within),
            minimum=None if is_decimal or least is None else int(least),
            maximum=None if is_decimal or most is None else int(most),
            decimal_minimum=least if is_decimal else None,
            decimal_maximum=most if is_decimal else None,
            places=field.places if is_decimal else None,
            choices=[
                encode(pb.Choice, each, value=code, when=self._plain(whens.get(code, ()), within))
                for code, each in field.choices.items()
            ],
            fields=self.fields(field.fields, f"{name}."),
            lists_insured=field.lists_insured,
            personal=any(each.is_personal for each in (field, *field.fields.values())),
        )

    def _plain(self, when: When, within: str) -> list[Condition]:
        return [self._condition(each, within) for each in when if self.terms.is_plain((each,))]

    def _condition(self, comparison: Comparison, within: str) -> Condition:
        """In a record, its own fields go by their bare names."""
        limit, name = comparison.limit, str(comparison.actual.name)
        limits = fact_of(limit.constant, limit.type, self.terms.currency)
        return Condition(
            fact=name.removeprefix(within),
            comparison=comparison.verb,
            limits=tuple(limits) if isinstance(limits, list) else (limits,),
        )
