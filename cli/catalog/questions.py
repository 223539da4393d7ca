"""`coverline catalog ask`: puts labelled questions to product files, as a shopper would."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

import typer
from pydantic import BaseModel, Field

from catalog_svc.files.drafts import read_draft
from catalog_svc.handlers.product_message import product_message
from catalog_svc.rules.terms import Terms
from cli.catalog.files import gather
from cli.failure import Failure
from cli.json_lines import read_lines
from orchestrator import nlu
from orchestrator.conversation import answers
from orchestrator.graphs.onboarding.free_text.parse_context import objectives_of
from orchestrator.product_cache import Product, ProductSet
from servicekit.rpc.convert import decode
from servicekit.types.markets import MARKETS, Market

Outcome = Literal["right", "missed", "wrong", "rightly none"]


class Question(BaseModel, frozen=True):
    product: str
    text: str = Field(min_length=1, max_length=nlu.MAX_TEXT_LENGTH)
    clauses: tuple[str, ...]  # Any one of these is right. Empty if the wording has no answer.


def score(paths: Sequence[Path], file: Path) -> None:
    """Prints each question that went amiss, and then a table on standard error."""
    products = products_in(paths)
    questions = read_lines(file, Question.model_validate_json, "questions").values()
    for question in questions:
        _check_labels(question, products, file)
    outcomes: defaultdict[str, Counter[Outcome]] = defaultdict(Counter)
    answerable = Counter(question.product for question in questions if question.clauses)
    for question in questions:
        quoted = clauses_quoted(question.text, *products[question.product])
        outcome = _judge(question, quoted)
        outcomes[question.product][outcome] += 1
        if outcome in {"missed", "wrong"}:
            line = {"outcome": outcome, "quoted": quoted, **question.model_dump()}
            typer.echo(json.dumps(line, ensure_ascii=False))
    for row in _table(outcomes, answerable):
        typer.echo(row, err=True)


def products_in(paths: Sequence[Path]) -> dict[str, tuple[Product, Market]]:
    """As the conversation would have them from the catalog."""
    gathered = gather(paths)
    draft = read_draft(gathered.files)
    gathered.refuse(draft.problems)
    terms = (e.definition for e in draft.entries.values() if isinstance(e.definition, Terms))
    return {
        each.product.code: (
            decode(Product, product_message(each, version=0)),
            MARKETS[each.product.market],
        )
        for each in terms
    }


def clauses_quoted(text: str, product: Product, market: Market) -> list[str]:
    on_sale, objective = ProductSet((product,)), product.objective.code
    today = market.day_of(datetime.now(UTC))
    context = nlu.ParseContext(today, market, objectives_of(on_sale), objective)
    if nlu.parse(text, context).intent not in answers.INTENTS:
        return []
    situation = answers.Situation(market.translator(market.locale), market, on_sale, objective)
    return [clause.id for clause in answers.answer(text, situation).quoted]


def _check_labels(
    question: Question, products: Mapping[str, tuple[Product, Market]], file: Path
) -> None:
    if question.product not in products:
        raise Failure(f"{file}: {question.product} is not among the products given.")
    known = {clause.id for clause in products[question.product][0].clauses}
    if strange := [name for name in question.clauses if name not in known]:
        raise Failure(f"{file}: {question.product} has no clause '{strange[0]}'.")


def _judge(question: Question, quoted: list[str]) -> Outcome:
    if quoted:
        return "right" if set(quoted) <= set(question.clauses) else "wrong"
    return "missed" if question.clauses else "rightly none"


def _table(outcomes: Mapping[str, Counter[Outcome]], answerable: Counter[str]) -> Iterator[str]:
    yield f"{'product':<16}{'right, of those answerable':>28}{'wrong, of all':>20}"
    rows = [(code, outcomes[code], answerable[code]) for code in sorted(outcomes)]
    rows.append(("all", sum(outcomes.values(), Counter[Outcome]()), answerable.total()))
    for code, counts, can_be in rows:
        right, wrong = _share(counts["right"], can_be), _share(counts["wrong"], counts.total())
        yield f"{code:<16}{right:>28}{wrong:>20}"


def _share(part: int, whole: int) -> str:
    return f"{part}/{whole} {part / max(whole, 1):6.1%}"
