"""`coverline catalog ask`, and what a product file may say about shoppers' questions."""

import json

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from catalog_svc.files.drafts import SAMPLES
from catalog_svc.rules.product import Product
from cli.catalog.questions import products_in
from cli.main import app
from orchestrator.conversation.answers import wording
from orchestrator.nlu.clauses import by_samples
from orchestrator.nlu.phrases import Terms
from tests.catalog.enquiries import samples


def ask(tmp_path, *questions):
    file = tmp_path / "questions.jsonl"
    lines = ({"product": "US-AUTO", "text": text, "clauses": names} for text, names in questions)
    file.write_text("\n".join(map(json.dumps, lines)))
    product = SAMPLES / "US-AUTO.yaml"
    return CliRunner().invoke(app, ["catalog", "ask", str(product), "--questions", str(file)])


def test_questions_are_scored_and_those_amiss_are_printed(tmp_path):
    result = ask(
        tmp_path,
        ("what if my car is stolen?", ["comprehensive"]),
        ("are things stolen from my car covered?", []),
        ("can the insurer cancel my policy?", []),
        ("does it cover hail?", ["claims"]),
        ("does it cover a parrot?", ["liability"]),
    )

    amiss = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(each["outcome"], each["quoted"]) for each in amiss] == [
        ("wrong", ["comprehensive"]),
        ("missed", []),
    ]
    assert result.stderr.splitlines()[-1].split() == ["all", "1/3", "33.3%", "1/5", "20.0%"]


def test_a_label_must_name_a_clause(tmp_path):
    result = ask(tmp_path, ("does it cover hail?", ["weather"]))
    assert (result.exit_code, "has no clause 'weather'" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("section", "problem"),
    [
        ({"not_in_wording": ["bag / suitcase"]}, "has an empty word"),
        ({"answers": {"paymnet": {"text": {"en": "By card."}}}}, "needs 'phrases'"),
    ],
)
def test_what_nobody_could_ask_for_is_refused(section, problem):
    with pytest.raises(ValidationError, match=problem):
        Product.model_validate(dict(samples()["US-AUTO"].product) | section)


def test_asking_whether_one_can_claim_gets_the_cover_and_asking_how_gets_the_steps(tmp_path):
    result = ask(
        tmp_path,
        ("Can I make a claim if a moose wrecks my hood?", ["comprehensive"]),
        ("could I file a claim for a worn clutch", ["exclusions"]),
        ("How do I make a claim after hitting a moose?", ["claims"]),
    )

    assert (result.exit_code, result.stdout) == (0, "")


def test_a_question_that_was_expected_waits_for_no_fit(monkeypatch):
    product, _ = products_in([SAMPLES / "US-WARRANTY.yaml"])["US-WARRANTY"]
    product = product.but(unanswered_questions="is there a free hat?")  # So it is not yet fitted.
    for fitting in wording.expect_questions([product]):
        fitting.result()
    monkeypatch.setattr(by_samples, "Likeness", None)

    [(_, finding)] = wording.look_up(Terms("what if the compressor dies?"), [product])

    assert product.clauses[finding.clause].id == "breakdown"
