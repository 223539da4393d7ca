"""An insurer's own products, whose fields are read from their descriptions alone."""

from dataclasses import replace
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest
import yaml

from catalog_svc.files.loader import load
from catalog_svc.handlers.product_message import product_message
from orchestrator.graphs.onboarding.free_text import changes
from orchestrator.graphs.onboarding.free_text.parse_context import objectives_of, slots_of
from orchestrator.nlu import Ambiguity, Evidence, Offer, ParseContext, Slot, SlotType, parse
from orchestrator.nlu.commands import OBJECTIVE, Change, commands_of
from orchestrator.product_cache import Product, ProductSet
from servicekit.rpc.convert import decode
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money
from tests.catalog.enquiries import BICYCLE, samples, terms_in
from tests.nlu.notation import cases_in, written
from tests.nlu.products import on_sale
from tests.nlu.scenes import CONTACT, TODAY

HERE = Path(__file__).parent
OUTLINES = yaml.safe_load((HERE / "own_products.yaml").read_bytes())
GIVEN = OUTLINES.pop("given")


def field(name: str, kind: str, label: str, question: str, more: dict | None = None) -> dict:
    more = dict(more or {})
    for value, words in more.get("choices", {}).items():
        shown, *cues = [words] if isinstance(words, str) else words
        more["choices"] = more["choices"] | {value: {"label": text(shown, value), "cues": cues}}
    if "fields" in more:
        more["fields"] = {key: field(key, *each) for key, each in more["fields"].items()}
    texts = {"label": label, "question": question, "why": "-"}
    return {"type": kind, **{key: text(each, name) for key, each in texts.items()}, **more}


def text(words: str, code: object) -> dict[str, str]:
    """Every text must exist in English too."""
    return {"en": words} if words.isascii() else {"ko": words, "en": str(code)}


@cache
def product(name: str) -> Product:
    """An outline's, or a whole product file's by its code."""
    path = BICYCLE.with_name(f"{name}.yaml")
    terms = outlined(name) if name in OUTLINES else samples().get(name) or terms_in(path)
    return decode(Product, product_message(terms, 1))


def outlined(name: str):
    outline, market = OUTLINES[name], market_of(name)
    title = text(name, "own")
    whole = {
        "code": f"{market.code}-OWN",
        "market": market.code,
        "name": title,
        "objective": {"code": "OWN", "label": title, "cues": outline["cues"]},
        "billing_period": "ANNUAL",
        "cover": [title],
        "rating": {"premium": {"value": f"100 {market.currency}"}},
        "examples": {
            "given": {"today": TODAY},
            "cases": {"any": {"premium": f"100 {market.currency}"}},
        },
        "withdrawal": {"any": {"outcome": "full", "reason": title}},
    }
    for part in outline.keys() & {"needs", "questions"}:
        whole[part] = {key: field(key, *each) for key, each in outline[part].items()}
    source = yaml.safe_dump(whole, sort_keys=False).encode()
    return load("own.yaml", lambda path: (path, source)).definition


def market_of(name: str):
    return MARKETS["US" if name.isascii() else "KR"]


def fact(given):
    match given:
        case list():
            return [{name: fact(cell) for name, cell in row.items()} for row in given]
        case str() if given[-4:] in {" USD", " KRW"}:
            return Money.of(Decimal(given[:-4]), given[-3:])
    return given


@cache
def context_for(heading: str) -> ParseContext:
    """ "PRODUCT opening", "PRODUCT offer", "PRODUCT FIELD" or "PRODUCT FIELD after MESSAGE"."""
    name, moment, *earlier = heading.split(" ", 3)
    own, market = product(name), market_of(name)
    others = (p for p in on_sale(market.code).products if p.objective.code != "RENTERS")
    objectives = objectives_of(ProductSet((own, *others)))
    age = Slot("applicant_age", SlotType.AGE)
    context = ParseContext(TODAY, market, objectives, slots=(*CONTACT, age))
    if moment == "opening":
        return context
    context = replace(context, objective=own.objective.code)
    if moment == "offer":
        known = {key: fact(value) for key, value in GIVEN[name].items()}
        defaults = {each.name: each.default for each in own.needs if each.default is not None}
        offers = (Offer((name,), Money(3417, market.currency)),)
        return replace(context, known=defaults | known, assumed=frozenset(defaults), offers=offers)
    context = replace(context, slots=(*context.slots, *slots_of(own.questions)), asked=(moment,))
    if earlier:
        found = parse(earlier[1], context).found
        context = replace(context, known={key: each.value for key, each in found.items()})
    return context


def outcome(message: str, heading: str) -> set[str]:
    context, own = context_for(heading), product(heading.split()[0])
    definitions = {each.name: each for each in (*own.needs, *own.questions)}
    reading = parse(message, context)
    commands = commands_of(reading, context)
    resolved = changes.resolve((each for each in commands if isinstance(each, Change)), context)
    verdict = changes.triage(resolved, definitions, context)

    def term(change) -> str:
        value = change.value
        if change.field in definitions and (columns := definitions[change.field].fields):
            value = [{c.name: row[c.name] for c in columns if c.name in row} for row in value]
        return value if change.field == OBJECTIVE else f"{change.field}={written(value)}"

    found = set(map(term, verdict.stored.values())) - {own.objective.code}
    found |= {f"~{term(change)}" for change in verdict.proposed.values()}
    found |= {f"{each.slot}?" for each in commands if isinstance(each, Ambiguity)}
    if reading.intent in {"STOP", "PERSON", "START_OVER", "WITHDRAW", "BACK"}:
        found.add(reading.intent)
    return found or {"-"}


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("insurence for my apartmnt", "RENTERS"),
        ("we rent a house and need our things insured", "RENTERS"),
        ("moving to Chicago and need coverage for my apt", "RENTERS"),
        ("just had a baby need life ins", "LIFE"),
        ("lfie insurance", "LIFE"),
        ("petinsurance", "~PETS"),
        ("insure my maine coon", "PETS"),
        ("lif insurance for a business loan", "~LIFE"),
        ("insurance for a smoker", "~LIFE"),
        ("42 male nonsmoker want 750k 20 year term", "~LIFE"),
        ("want something to leave my kids if i die", "~LIFE"),
        ("just signed on a 2br and want my things insured", "~RENTERS"),
        ("renters with a big dog", "~RENTERS"),
        ("vet bills are killing me", "~PETS"),
        ("Do you guys do dog insurance", "~PETS"),
        ("what would a 10 year life policy run me", "~LIFE"),
        ("my phone died", "DEVICE"),
        ("Paris March 3-10, taking my camera", "TRAVEL"),
        ("leasing a tesla, need full coverage", "AUTO"),
        ("I've never bought insurance in my life", None),
        ("what does renters insurance cover?", None),
        ("what happens if I die?", None),
        ("I need health insurance", None),
        ("I want to insure my house", None),
    ],
)
def test_an_objective_is_found_or_proposed_from_words_of_their_own(message, expected) -> None:
    objectives = objectives_of(on_sale("US").including(map(product, ["US-TERM", "US-PETS"])))
    reading = parse(message, ParseContext(TODAY, MARKETS["US"], objectives))
    is_proposed = reading.objective and reading.objective_evidence is Evidence.WEAK
    assert (f"~{reading.objective}" if is_proposed else reading.objective) == expected


@pytest.mark.parametrize(
    ("heading", "message", "expected"), list(cases_in(HERE / "own_outcomes.yaml"))
)
def test_what_becomes_of_a_message(heading: str, message: str, expected: str) -> None:
    assert outcome(message, heading) == set(expected.split())
