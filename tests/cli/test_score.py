"""`coverline score`: it counts what went wrong as well as what went right, and names a bad line."""

import asyncio
import json
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from cli.failure import Failure
from cli.play.conversation import StackClients
from cli.score.command import play_all
from cli.score.customers import load
from cli.score.dates import with_dates
from cli.score.judging import agrees
from cli.score.measures import Event
from cli.score.products import Products
from tests.conversations import own_products
from tests.harness.command import coverline

SAMPLES = Path(__file__).parents[1] / "conversations" / "sample_customers.jsonl"
NOW = datetime(2027, 1, 14, 14, tzinfo=UTC)
TRUTH = {
    "objective": "TRAVEL",
    "destinations": ["JP"],
    "departure_date": "{+30:iso}",
    "return_date": "{+37:iso}",
    "trip_cost": {"amount_minor": 240_000, "currency": "USD"},
    "travellers": 1,
}
PLAIN = {
    "id": "plain",
    "market": "US",
    "product": "US-TRAVEL",
    "opening": {"text": "Going to Japan {+30:en} to {+37:en}", "gives": ["destinations"]},
    "answers": {"trip_cost": [{"text": "$2,400", "gives": ["trip_cost"]}]},
    "truth": TRUTH,
    "accept": ["I'll take it"],
}
BAGS = {"at": "DECISION", "text": "does it cover lost baggage?"}


def saved(folder, *customers):
    file = folder / "customers.jsonl"
    file.write_text("".join(json.dumps(customer) + "\n" for customer in customers))
    return file


async def played(stack, folder, customer, token=None):
    async def sign_in():
        return StackClients(stack.http, stack.sandbox.http, token or stack.staff_token())

    customers = load(saved(folder, customer), stack.clock())
    [result] = await play_all(customers, sign_in, stack.clock(), at_once=1)
    return result


def answering(text):
    return {"answers": {"trip_cost": [{"text": text, "gives": ["trip_cost"]}]}}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, {Event.BY_WORDS_ALONE: 1, Event.MESSAGE: 3, Event.UNDERSTOOD: 3}),
        (answering("$2,500"), {Event.WRONG_VALUE: 1, Event.BY_WORDS_ALONE: 0, Event.FAILED: 0}),
        (
            answering("mumble"),
            {Event.FELL_BACK: 1, Event.NOT_UNDERSTOOD: 1, Event.BY_WORDS_ALONE: 0},
        ),
        ({"forms": {"fit_to_travel": False}}, {Event.FAILED: 1}),
        ({"asides": [BAGS | {"clauses": ["baggage"]}]}, {Event.RIGHT_CLAUSE: 1, Event.ANSWERED: 1}),
        ({"asides": [BAGS | {"clauses": ["delay"]}]}, {Event.WRONG_CLAUSE: 1, Event.ANSWERED: 0}),
        ({"asides": [{"at": "DECISION", "text": "I'll take it"}]}, {Event.DAMAGING: 1}),
    ],
)
async def test_each_measure_counts(stack, tmp_path, change, expected):
    result = await played(stack, tmp_path, PLAIN | change)

    assert {event: result.counts[event] for event in expected} == expected, result.transcript


async def test_a_form_that_is_refused_fails_that_customer_and_says_why(stack, tmp_path):
    result = await played(stack, tmp_path, PLAIN | {"forms": {"fit_to_travel": "perhaps"}})

    assert result.counts[Event.FAILED] == 1
    assert "fit_to_travel" in result.error


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"product": "US-YACHT"}, "line 1: US has no product US-YACHT. It has US-AUTO, "),
        ({"truth": TRUTH | {"cost": 1}}, "US-TRAVEL has no need cost. It has destinations, "),
        ({"asides": [BAGS | {"clauses": ["bags"]}]}, "US-TRAVEL has no clause bags"),
    ],
)
async def test_what_the_product_lacks_is_named_before_anyone_is_played(
    stack, tmp_path, change, complaint
):
    with pytest.raises(Failure, match=complaint):
        await played(stack, tmp_path, PLAIN | change)


async def test_the_sample_customers_fit_the_sample_products(stack):
    products = await Products.of(StackClients(stack.http, stack.sandbox.http, stack.staff_token()))

    faults = [products.fault_in(customer) for customer in load(SAMPLES, NOW).values()]

    assert faults == [None] * 24


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({}, "an earlier customer has the id plain"),
        ({"market": "FR"}, "market: must be one of US, KR"),
        ({"acept": []}, "acept: Extra inputs"),
        ({"asides": [BAGS | {"expect": "("}]}, "asides.0.expect: .* regular expression"),
        ({"loose": {"colour": "red"}}, "colour is named, but is not in truth"),
        ({"id": "b", "accept": ["{+3:french}"]}, r"\{\+3:french\} names no style"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, change, complaint):
    with pytest.raises(Failure, match=f"line 2: {complaint}"):
        load(saved(tmp_path, PLAIN, PLAIN | change), NOW)


@pytest.mark.parametrize(
    ("written", "filled"),
    [
        ("{+1:th}, {0:wd}", "15th, Thursday"),
        ("{+1..+8:short}", "jan 15-22"),
        ("{+10..+20:ko}", "1월 24일~2월 3일"),
        ("{-365:iso} and a{2}", "2026-01-14 and a{2}"),
    ],
)
def test_dates_are_filled_in(written, filled):
    assert with_dates(written, date(2027, 1, 14)) == filled


def test_a_rough_or_partial_value_agrees_only_as_far_as_it_goes():
    march = {"earliest": "2026-03-01", "latest": "2026-03-31"}
    ticket = {"kind": "SPEEDING", "date": "2026-03-09"}

    assert agrees([{"kind": "SPEEDING", "date": march}], [ticket])
    assert not agrees(march, "2026-04-01")
    assert agrees([{"kind": "SPEEDING"}], [ticket], partly=True)
    assert not agrees([{"kind": "SPEEDING"}], [ticket])
    assert not agrees(["JP", "TH"], ["JP"])
    assert agrees(2, 2.0)


async def test_the_command_scores_a_file_against_a_running_stack(up, tmp_path):
    file, transcripts = saved(tmp_path, PLAIN), tmp_path / "transcripts.txt"
    arguments = "score", file, "--data-dir", up.folder.path, "--transcripts", transcripts

    scored = await asyncio.to_thread(coverline, *arguments)

    groups = [line for line in scored.stdout.splitlines() if not line.startswith(" ")]
    assert (scored.returncode, groups) == (0, ["all", "en", "US-TRAVEL"])
    assert "by words alone 100.0% 1/1" in " ".join(scored.stdout.split())
    assert ">> $2,400" in transcripts.read_text()
    assert "No stack is running" in coverline("score", file, "--data-dir", tmp_path).stderr


OWN_LINES = Path(__file__).with_name("own_customers.jsonl").read_text().splitlines()
OWN_CUSTOMERS = [json.loads(line) for line in OWN_LINES]


@pytest.mark.parametrize("customer", OWN_CUSTOMERS, ids=lambda each: each["id"])
async def test_an_insurers_own_product_is_played_in_words(stack, tmp_path, customer):
    result = await played(stack, tmp_path, customer, await own_products.staff_token(stack))
    assert result.counts[Event.BY_WORDS_ALONE] == 1, "\n".join(result.transcript)


async def test_a_wrong_answer_to_a_question_is_counted_and_put_right(stack, tmp_path):
    customer = json.loads(OWN_LINES[0])
    customer["answers"]["beneficiaries"] = [{"text": "Tom Reyes 50% and Ana Reyes 50%"}]
    result = await played(stack, tmp_path, customer, await own_products.staff_token(stack))
    counts = result.counts
    assert (counts[Event.WRONG_VALUE], counts[Event.FAILED]) == (1, 0), "\n".join(result.transcript)
