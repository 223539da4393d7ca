"""Division, conditions on steps, tables of several keys, and the lines of a price."""

import json
import random
from datetime import date
from decimal import Decimal

import pytest

from catalog_svc.files.drafts import read_draft
from catalog_svc.rules.advice import warnings
from catalog_svc.rules.definitions import content_of, restore
from catalog_svc.rules.evaluation import Enquiry, evaluate
from catalog_svc.rules.rating import price
from catalog_svc.rules.rehearsal import Replayer
from servicekit.types.addresses import Address
from tests.catalog.enquiries import TODAY, usd

PRODUCT = """
code: US-TEST
market: US
name: &t {en: Test}
objective: {code: TEST, label: *t}
billing_period: ANNUAL
cover: [*t]
needs:
  worth: {type: MONEY, default: 100 USD, label: *t, question: *t, why: *t}
  parts: {type: INTEGER, default: 3, label: *t, question: *t, why: *t}
  alarm: {type: BOOLEAN, default: no, label: *t, question: *t, why: *t}
  years: {type: INTEGER, default: 2, when: {fact: alarm, one_of: yes}, label: *t, question: *t, why: *t}
  home: {type: ADDRESS, default: {postal_code: 02134}, label: *t, question: *t, why: *t}
  things:
    type: RECORDS
    default: [{kind: A, cost: 10 USD}, {kind: B, cost: 20 USD}, {kind: A, cost: 5 USD}]
    label: *t
    question: *t
    why: *t
    fields:
      kind: {type: CHOICE, choices: {A: {label: *t}, B: {label: {en: B}}}, label: *t, question: *t, why: *t}
      cost: {type: MONEY, label: *t, question: *t, why: *t}
      made: {type: DATE, sense: birth_date, required: no, when: {fact: kind, one_of: B}, label: *t, question: *t, why: *t}
questions:
  doors: {type: INTEGER, label: *t, question: *t, why: *t}
examples: {cases: {any: {premium: 1 USD}}}
"""  # noqa: E501
CENTS = "premium: {round_half_up: [exact, 0.01 USD]}"
IS_A = "when: {fact: things.kind, one_of: A}"


def drafted(sections, **tables):
    files = {f"{name}.csv": text.encode() for name, text in tables.items()}
    return read_draft({"p.yaml": (PRODUCT + sections).encode(), **files}, skip_examples=True)


def entry(sections, **tables):
    draft = drafted(sections, **tables)
    assert not draft.problems
    return draft.entries["US-TEST"]


def rating(*steps):
    return "rating:\n" + "".join(f"  {step}\n" for step in steps)


def offer(terms, **facts):
    enquiry = Enquiry(objective="TEST", facts=facts, insured_birth_dates=[])
    [evaluation] = evaluate([terms], enquiry, TODAY).evaluations
    if found := evaluation.price:  # Its inputs alone must give it again.
        assert price(terms, found.inputs) == found
        assert Replayer(terms).replay(found.inputs).premium == found.premium
    return found


@pytest.mark.parametrize(
    ("rounding", "worth", "premium"),
    [("round_down", 100, 100), ("round_up", 200, 200), ("round_half_up", "0.01", "0.01")],
)
def test_a_quotient_is_exact_until_it_is_rounded(rounding, worth, premium):
    sections = "derived: {third: {divide: [worth, parts]}}\n" + rating(
        "exact: {multiply: [third, 3]}", f"premium: {{{rounding}: [exact, 0.01 USD]}}"
    )
    assert offer(entry(sections).definition, worth=usd(worth)).premium == usd(premium)


def test_half_a_cent_of_a_quotient_rounds_up_and_zero_divides_nothing():
    terms = entry(rating("exact: {divide: [worth, parts]}", CENTS)).definition
    assert offer(terms, worth=usd("0.30"), parts=12).premium == usd("0.03")
    assert offer(terms, worth=usd("0.29"), parts=12).premium == usd("0.02")
    assert offer(terms).working[0].formula == "100.00 USD ÷ 3"
    assert offer(terms).working[0].result == Decimal("33.333333")
    assert offer(terms, parts=0) is None


@pytest.mark.parametrize(
    ("steps", "without_alarm", "with_alarm"),
    [
        (
            ["x: {value: 5 USD, when: {fact: alarm, one_of: yes}}", "exact: {add: [worth, x]}"],
            100,
            105,
        ),
        (["x: {multiply: [years, 1 USD], otherwise: 9 USD}", "exact: {add: [worth, x]}"], 109, 102),
        (
            ["x: {value: 5 USD, when: {fact: years, over: 1}}", "exact: {subtract: [worth, x]}"],
            100,
            95,
        ),
        (
            ["x: {band: years, table: {0: 0.5}, otherwise: 1}", "exact: {multiply: [worth, x]}"],
            100,
            50,
        ),
        (["exact: {multiply: [worth, years], otherwise: worth}"], 100, 200),
        ([f"exact: {{sum: things.cost, {IS_A}}}"], 15, 15),
        ([f"x: {{count: things, {IS_A}}}", "exact: {multiply: [x, 1 USD]}"], 2, 2),
        ([f"x: {{value: 7 USD, {IS_A}, otherwise: things.cost}}", "exact: {sum: x}"], 34, 34),
        (["exact: {value: 1 USD, when: {fact: things.kind, any_of: B}, otherwise: 2 USD}"], 1, 1),
        (
            ["exact: {highest: things.cost, when: {fact: alarm, one_of: yes}, otherwise: 1 USD}"],
            1,
            20,
        ),
    ],
)
def test_a_step_that_does_not_apply_is_left_out(steps, without_alarm, with_alarm):
    terms = entry(rating(*steps, CENTS)).definition
    assert offer(terms).premium == usd(without_alarm)
    assert offer(terms, alarm=True).premium == usd(with_alarm)


def test_ages_of_only_some_records_keep_their_places_without_their_birth_dates():
    sections = "derived: {ages: {age: [things.made, today]}}\n" + rating(
        "each: {multiply: [things.cost, ages], otherwise: 1 USD}", "exact: {sum: each}", CENTS
    )
    things = [
        {"kind": "A", "cost": usd(9)},
        {"kind": "B", "cost": usd(2), "made": date(2020, 1, 1)},
    ]
    found = offer(entry(sections).definition, things=things)
    assert found.premium == usd(15)
    assert found.inputs["things"][1] == {"kind": "B", "cost": usd(2)}


def test_a_table_has_every_zip_code_and_is_stored_small():
    chance = random.Random(1)
    codes = sorted({2134, *chance.sample(range(501, 99951), 41_000)} - {78701})
    rates = {code: f"{chance.uniform(0.7, 1.6):.3f}" for code in codes}
    table = "ZIP,Factor\n" + "".join(f"{code},{rate}\n" for code, rate in rates.items())
    step = "factor: {lookup: home.postal_code, table: zip.csv}"
    loaded = entry(rating(step, "exact: {multiply: [worth, factor]}", CENTS), zip=table)

    assert len(loaded.text) < 160_000
    assert json.dumps(content_of(loaded.text)) == json.dumps(loaded.document.content)
    terms = restore(loaded.text)
    assert offer(terms).premium == usd(Decimal(rates[2134]) * 100)
    assert offer(terms, home=Address(state="TX", postal_code="78701")) is None


def test_a_damaged_table_is_refused():
    with pytest.raises(ValueError, match="packed table is damaged"):
        content_of('{"format": 1, "rating": {"rate": {"packed_table": "AAAA"}}}')


LINES = """
lines:
  base: {kind: premium, amount: worth, label: *t}
  extra: {kind: cover, amount: 5 USD, when: {fact: alarm, one_of: yes}, label: *t}
  tax: {kind: tax, label: *t}
"""
TAX = "exact: {multiply: [worth, 2.5%]}", "tax: {round_half_up: [exact, 0.01 USD]}"


def test_lines_add_up_to_the_premium_and_commission_is_none_of_them():
    commission = "commission: {share: {multiply: [premium, 10%]}, cut: {round_up: [share, 1 USD]}}"
    terms = entry(rating(*TAX) + LINES + commission).definition
    found = offer(terms, alarm=True)
    lines = [(each.id, each.kind, each.amount) for each in found.lines]
    assert lines == [
        ("base", "PREMIUM", usd(100)),
        ("extra", "COVER", usd(5)),
        ("tax", "TAX", usd("2.50")),
    ]
    assert (found.premium, found.commission) == (usd("107.50"), usd(11))
    assert [step.name for step in found.working] == ["exact", "tax", "premium"]
    assert [each.id for each in offer(terms, worth=usd("0.10")).lines] == ["base"]


def test_a_fact_can_give_the_length_of_cover():
    sections = "cover_starts: today\ncover_months: parts\n" + rating("premium: {value: worth}")
    terms = entry(sections).definition
    assert (offer(terms).cover_months, offer(terms).cover_end_date) == (3, date(2027, 4, 30))
    assert offer(terms, parts=0) is None


PLAIN = rating("premium: {value: worth}")


@pytest.mark.parametrize(
    ("sections", "cause"),
    [
        (rating("exact: {multiply: [worth, years]}", CENTS), "exact: 'years' may not apply."),
        (rating("premium: {value: worth, when: {fact: alarm, one_of: y}}"), "may not apply"),
        (rating("premium: {multiply: [worth, years], otherwise: 1}"), "otherwise: Must be what"),
        (rating("premium: {divide: [worth, 12]}"), "fraction of a minor unit"),
        (rating("exact: {divide: [worth, 0]}", CENTS), "Divides by zero."),
        (rating("exact: {divide: [2, worth]}", CENTS), "cannot take number and amount"),
        (rating("premium: {multiply: [worth, doors]}"), "Make the question a need."),
        (rating("premium: {lookup: home, table: {TX: 1 USD}}"), "cannot take a whole address"),
        (rating("premium: {lookup: home.state, table: {TX: 1 USD}}"), "Has no row for AL"),
        (
            rating("premium: {lookup: home.postal_code, table: {2134: 1 USD, 02134: 2 USD}}"),
            "already has",
        ),
        (rating("premium: {lookup: home.postal_code, table: {021345: 1 USD}}"), "of 5 digits"),
        (
            rating("premium: {grid: [parts, alarm, home.state], table: {0: {y: 1 USD}}}"),
            "a level for each",
        ),
        (rating("x: {prefix: [home.postal_code, 5]}") + "  premium: {value: worth}", "from 1 to 4"),
        (rating(*TAX, "premium: {value: worth}") + LINES, "the premium is their sum"),
        (
            rating("tax: {multiply: [worth, 2.5%]}") + LINES,
            "lines.tax: A line could hold a fraction",
        ),
        (rating("tax: {value: things.cost}") + LINES, "lines.tax: Must be one amount,"),
        (PLAIN + "commission: {cut: {value: 10%}}", "The commission must be one amount."),
        (PLAIN + "cover_months: years", "cover_months: Must name one whole number"),
        (
            PLAIN + "eligibility: {d: {fact: doors, over: 1, otherwise: refer, reason: *t}}",
            "A referral is",
        ),
        (PLAIN + "disclosures: {d: {en: Hi, when: {fact: dors, over: 1}}}", "'dors' is not a fact"),
        (PLAIN + "disclosures: {d: {en: Hi, when: {fact: doors, over: 1}}}", "its question a need"),
    ],
)
def test_a_mistake_is_explained(sections, cause):
    [problem] = drafted(sections).problems
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("{fact: things.cost, over: 1 USD}", "'things.cost', which is not asked before it"),
        ("{fact: doors, over: 1}", "cannot read a question"),
        ("{fact: twice, over: 1}", "depends on its own field: years → twice → years"),
    ],
)
def test_a_fields_condition_must_be_settled_before_it_is_asked(when, cause):
    text = PRODUCT.replace("{fact: alarm, one_of: yes}", when) + PLAIN
    text += "derived: {twice: {add: [years, years]}}"
    [problem] = read_draft({"p.yaml": text.encode()}, skip_examples=True).problems
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("right", "wrong", "warning"),
    [
        ("{en: B}", "{en: test}", "needs.things.fields.kind.choices.B: 'test' also means A"),
        (
            "doors: {type: INTEGER, label: *t, question: *t, why: *t}",
            "doors: {type: INTEGER, unit: percent, label: *t, question: *t, why: *t}\n"
            "eligibility: {all: {fact: doors, one_of: 100%, reason: *t}}",
            "eligibility.all: 'doors' holds 60 for 60%.",
        ),
        ("DATE, sense: birth_date", "DATE", "needs.things.fields.made: Give it a 'sense'"),
        ("DATE, sense: birth_date", "MONEY", "needs.things: Words cannot tell 'cost' from 'made'"),
        (
            "rating:",
            f"eligibility: {{r: {{fact: things.cost, under: 9 USD, {IS_A}, reason: *t}}}}\nrating:",
            "eligibility.r: Applies only if all of 'things'",
        ),
        (
            "rating:",
            "derived: {a: {age: [insured_birth_dates, today]}, b: {first: a}}\nrating:",
            "derived.b: Anyone else who is insured",
        ),
    ],
)
def test_what_is_allowed_but_unwise_draws_a_warning(right, wrong, warning):
    assert warnings(entry(PLAIN).definition) == []
    text = (PRODUCT + PLAIN).replace(right, wrong)
    [loaded] = read_draft({"p.yaml": text.encode()}, skip_examples=True).entries.values()
    [found] = warnings(loaded.definition)
    assert str(found).startswith(warning)
