"""Checks what a product asks for: its fields, its topics and its look-ups."""

from collections.abc import Iterable, Iterator, Mapping

from catalog_svc.rules.fields import Field, violations
from catalog_svc.rules.flaws import Flaw, Place, at, check_names
from catalog_svc.rules.product import Lookup, Product
from servicekit.types.lookup_sources import SOURCES, Shape

_INSURED = "insured"  # In `depends_on`.


def check_fields(product: Product, reserved: Iterable[str], currency: str) -> None:
    taken = {*reserved, _INSURED}
    earlier: dict[str, Field] = {}
    for place, name, field in _every_field(product):
        with at(*place):
            if name in earlier or name in taken:
                raise ValueError("That name is taken.")
            _check_defaults(field, currency)
            if field.optional_cover and place[0] != "needs":
                raise ValueError("An optional cover changes the price, so it must be a need.")
            if field.type == "ADDRESS" and product.market != "US":
                raise ValueError("An ADDRESS is one in the United States. Use a CHOICE of regions.")
            if field.not_before:
                dates = [key for key, each in earlier.items() if each.type == "DATE"]
                check_names("not_before", [field.not_before], "an earlier date field", dates)
            check_names("depends_on", field.depends_on, "a need", [*product.needs, _INSURED])
            if field.lists_insured and any(each.lists_insured for each in earlier.values()):
                raise ValueError("Only one field can list the people insured.")
        earlier[name] = field
    with at("objective"):
        check_names("implied_by", product.objective.implied_by, "a need", product.needs)
    _check_topics(product)
    _check_lookups(product, currency)


def check_agreement(product: Product, others: Iterable[Product]) -> None:
    """Checks that a name means the same in all of a market's products, which share their facts."""
    for other in others:
        if other.market != product.market or other.code == product.code:
            continue
        for name, lookup in product.lookups.items():
            same = (
                other.lookups.get(name) if other.objective.code == product.objective.code else None
            )
            if same and _question(same) != _question(lookup):
                cause = f"Differs from the look-up of that name in {other.code}. Rename one."
                raise Flaw(("lookups", name), cause)
        theirs = {name: (place, field) for place, name, field in _every_field(other)}
        for place, name, field in _every_field(product):
            if name not in theirs:
                continue
            their_place, their_field = theirs[name]
            if _meaning(field) != _meaning(their_field):
                cause = f"Must have the type, sense and choices that it has in {other.code}."
                own = f"{product.objective.code.lower()}_{name}"
                cause += f" If it is another thing, give it a name of its own, such as '{own}'."
                raise Flaw(place, cause)
            is_asked_once = other.objective.code == product.objective.code and place[0] == "needs"
            if is_asked_once and _conditions(field) != _conditions(their_field):
                raise Flaw(place, f"Must have the 'when' that it has in {other.code}.")
            # Otherwise a customer could set what only a look-up should.
            if (place[0] == "lookups") != (their_place[0] == "lookups"):
                cause = f"Cannot be looked up in one product and asked for in {other.code}."
                raise Flaw(place, cause)


def _every_field(product: Product) -> Iterator[tuple[Place, str, Field]]:
    for section, fields in ("needs", product.needs), ("questions", product.questions):
        for name, field in fields.items():
            yield (section, name), name, field
    for key, lookup in product.lookups.items():
        for name, field in lookup.gives.items():
            yield ("lookups", key, "gives", name), name, field


def _meaning(field: Field) -> object:
    inner = {name: _meaning(each) for name, each in field.fields.items()}
    return field.type, field.sense, field.unit, set(field.choices), inner


def _conditions(field: Field) -> object:
    choices = {code: choice.when for code, choice in field.choices.items()}
    return field.when, choices, {name: _conditions(each) for name, each in field.fields.items()}


def _question(lookup: Lookup) -> object:
    return lookup.source, lookup.subject, lookup.after, set(lookup.sends), set(lookup.gives)


def _check_defaults(field: Field, currency: str) -> None:
    if field.default is not None:
        for violation in violations("default", field, field.default, currency):
            raise Flaw(("default",), violation.description)
    for name, inner in field.fields.items():
        with at("fields", name):
            _check_defaults(inner, currency)


def _check_topics(product: Product) -> None:
    left = list(product.needs)
    for name, topic in product.topics.items():
        with at("topics", name):
            check_names("needs", topic.needs, "a need that no earlier topic has", left)
        left = [need for need in left if need not in topic.needs]
    if product.topics and left:
        raise Flaw(("topics",), f"No topic asks for {', '.join(left)}.")


def _check_lookups(product: Product, currency: str) -> None:
    topics = list(product.topics)
    for name, lookup in product.lookups.items():
        with at("lookups", name):
            known, what = list(product.needs), "a need"
            if lookup.after:
                check_names("after", [lookup.after], "a topic", topics)
                done = topics[: topics.index(lookup.after) + 1]
                known = [need for topic in done for need in product.topics[topic].needs]
                what = f"a need known after '{lookup.after}'"
            check_names("sends", lookup.sends, what, known)
            for key, finding in lookup.gives.items():
                if finding.default is not None:
                    raise Flaw(("gives", key), "What is looked up is never assumed: no default.")
                if finding.when or any(each.when for each in finding.choices.values()):
                    raise Flaw(("gives", key), "What is looked up takes no 'when'.")
            if lookup.source in SOURCES:  # An operator's own is taken as the product declares it.
                _check_source(lookup, product.needs)
            with at("assume"):
                _check_assumed(lookup, currency)


def _check_assumed(lookup: Lookup, currency: str) -> None:
    if not (assumed := lookup.assumed):
        return
    if lookup.subject != "PERSON":
        raise ValueError("Only a look-up about a PERSON waits for the customer to be verified.")
    for name, finding in lookup.gives.items():
        if name not in assumed:
            raise ValueError(f"Must have all that the look-up gives, and lacks '{name}'.")
        for violation in violations(name, finding, assumed[name], currency):
            raise Flaw((name,), violation.description)


def _check_source(lookup: Lookup, needs: Mapping[str, Field]) -> None:
    """Checks a look-up against its source. Otherwise the mistake would first show in a sale."""
    source = SOURCES[lookup.source]
    check_names("gives", lookup.gives, f"something that {lookup.source} gives", source.gives)
    for name, finding in lookup.gives.items():
        with at("gives", name):
            _check_shape(name, finding, source.gives[name])
    reads = {**source.needs, **source.also_reads}
    if not source.columns:
        check_names("sends", lookup.sends, f"something that {lookup.source} reads", reads)
    with at("sends"):
        _check_given(lookup.source, source.needs, {name: needs[name] for name in lookup.sends})
        for name in lookup.sends:
            if name in reads:
                _check_shape(name, needs[name], reads[name])
            else:
                _check_given(
                    f"In each of '{name}', {lookup.source}", source.columns, needs[name].fields
                )


def _check_given(reader: str, wanted: Mapping[str, str], fields: Mapping[str, Field]) -> None:
    for name, shape in wanted.items():
        if name not in fields or not (fields[name].required or fields[name].default is not None):
            raise ValueError(f"{reader} needs '{name}', as a required field.")
        _check_shape(name, fields[name], shape)


def _check_shape(name: str, field: Field, shape: Shape) -> None:
    if isinstance(shape, str) and field.type != shape:
        raise ValueError(f"'{name}' must be of type {shape}.")
    if isinstance(shape, tuple) and not field.choices.keys() >= set(shape):
        raise ValueError(f"'{name}' must be a CHOICE with {', '.join(shape)}.")
