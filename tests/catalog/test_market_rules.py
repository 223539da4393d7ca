"""What a market requires of a sale, and what it and the product give back on a withdrawal."""

from datetime import date, timedelta

import pytest

from catalog_svc.files.drafts import read_draft
from catalog_svc.rules.withdrawal import WithdrawalRequest, adjudicate
from servicekit.errors import ServiceError
from tests.catalog.enquiries import (
    BICYCLE,
    TODAY,
    ask,
    car,
    krw,
    phone,
    rulebook,
    samples,
    terms_in,
    trip,
    usd,
)
from tests.catalog.insurers import edited

DATED = """
market_rules: US
disclosures:
  cooling_off:
    - {until: 2027-06-30, objectives: TRAVEL, text: {en: Ten days.}}
    - {from: 2027-07-01, objectives: TRAVEL, text: {en: Fourteen days.}}
"""


def drafted(text):
    return read_draft({"US.yaml": text.encode()})


def test_a_us_sale_has_no_box_to_tick_and_korea_has_one():
    [american] = ask("US", "TRAVEL", trip()).evaluations
    [korean] = ask("KR", "TRAVEL", trip(trip_cost=None)).evaluations
    assert {"e_sign", "free_look", "pre_existing_conditions"} <= {
        d.id for d in american.disclosures
    }
    assert not any(each.field for each in american.disclosures)
    boxes = {each.id: each.field for each in korean.disclosures if each.field}
    assert boxes == {"explanation": "explanation_understood"}
    assert korean.retention_years == 10


def test_wording_follows_the_day_and_the_objective_and_its_version_follows_the_wording():
    rules = drafted(DATED).entries["US"].definition

    def shown(code, day):
        return [d for d in rules.disclosures(samples()[code].product, day) if d.id == "cooling_off"]

    [old], [new] = shown("US-TRAVEL", date(2027, 6, 30)), shown("US-TRAVEL", date(2027, 7, 1))
    assert (old.text["en"], new.text["en"]) == ("Ten days.", "Fourteen days.")
    assert shown("US-TRAVEL", TODAY)[0].version == old.version != new.version
    assert not shown("US-PHONE", TODAY)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("2027-07-01", "2027-06-30", 6, "Holds on the same day as an earlier entry."),
        ("2027-07-01", "1 July", 6, "is not a date"),
        ("{until:", "{from: 2028-01-01, until:", 5, "'until' is before 'from'."),
        ("market_rules: US", "market_rules: FR", 2, "'FR' is not a market"),
    ],
)
def test_a_mistake_in_the_rules_is_named(right, wrong, line, cause):
    [problem] = drafted(DATED.replace(right, wrong)).problems
    assert (problem.line, cause in problem.cause) == (line, True)


def test_a_product_must_word_what_its_market_leaves_to_it():
    rules = drafted("market_rules: US\ndisclosures: {locks: {from: 2030-01-01}}")
    bicycle = read_draft({"bike.yaml": BICYCLE.read_bytes()})
    for draft, other in (bicycle, rules.entries["US"]), (rules, bicycle.entries["US-BICYCLE"]):
        [problem] = draft.beside([other.definition], TODAY).problems
        assert "The rules of US require US-BICYCLE to word 'locks'." in problem.cause


SALES = {
    "US-TRAVEL": ("TRAVEL", trip()),  # $144.00, from day 30 to day 34.
    "KR-TRAVEL": ("TRAVEL", trip(trip_cost=None)),  # ₩6,750
    "US-PHONE": ("DEVICE", phone()),  # $13.99 a month
    "KR-PHONE": ("DEVICE", phone(purchase_price=krw(1_550_000))),  # ₩15,990 a month
    "US-WARRANTY": ("WARRANTY", phone()),  # $119.88, for 731 days from day 364.
    "US-AUTO": ("AUTO", car()),  # $1,200, for 365 days from day 14.
}


def withdraw(code, day, terms=None, **more):
    price = ask(code[:2], *SALES[code]).evaluations[0].price
    asked = WithdrawalRequest(
        price=vars(price), applied_date=TODAY, requested_date=TODAY + timedelta(day), **more
    )
    return adjudicate(terms or samples()[code], rulebook(code[:2]), asked)


@pytest.mark.parametrize(
    ("code", "day", "claim_made", "outcome", "rule", "refund"),
    [
        ("US-TRAVEL", 10, False, "FULL", "free_look", usd(144)),
        ("US-TRAVEL", 11, False, "REVIEW", "after_free_look", usd(144)),
        ("US-TRAVEL", 3, True, "REFUSE", "claimed", usd(0)),
        ("US-TRAVEL", 30, False, "REFUSE", "trip_started", usd(0)),
        ("KR-TRAVEL", 1, False, "FULL", "not_started", krw(6750)),
        ("KR-TRAVEL", 31, False, "PRO_RATA", "unused_days", krw(4050)),
        ("KR-TRAVEL", 35, False, "REFUSE", "ended", krw(0)),
        ("US-PHONE", 0, False, "FULL", "same_day", usd("13.99")),
        ("US-PHONE", 13, False, "PRO_RATA", "unused_days", usd("7.00")),  # 14 of February's 28.
        ("US-PHONE", 28, False, "PRO_RATA", "unused_days", usd("13.54")),  # 30 of March's 31.
        ("US-PHONE", 13, True, "REVIEW", "claimed", usd("7.00")),
        ("KR-PHONE", 15, False, "FULL", "right_to_withdraw", krw(15_990)),
        ("KR-PHONE", 16, False, "PRO_RATA", "unused_days", krw(6282)),
        ("US-WARRANTY", 363, False, "FULL", "not_started", usd("119.88")),
        ("US-WARRANTY", 364, False, "PRO_RATA", "unused_days", usd("119.72")),
        ("US-AUTO", 13, False, "FULL", "not_started", usd(1200)),
        ("US-AUTO", 86, False, "PRO_RATA", "unused_days", usd(960)),
        ("US-AUTO", 379, False, "REFUSE", "ended", usd(0)),
    ],
)
def test_a_withdrawal_is_adjudicated(code, day, claim_made, outcome, rule, refund):
    found = withdraw(code, day, claim_made=claim_made)
    assert (found.outcome, found.rule, found.refund) == (outcome, rule, refund)
    assert found.working[-1].result == refund


def test_koreas_right_runs_from_the_policy_but_not_past_thirty_days():
    late = {"policy_received_date": TODAY + timedelta(20)}
    last = withdraw("KR-PHONE", 30, **late)
    assert (last.outcome, last.refund) == ("FULL", krw(2 * 15_990))  # A second month was due.
    assert last.paid == last.refund
    assert withdraw("KR-PHONE", 31, **late).outcome == "PRO_RATA"


def test_with_no_rule_a_manager_decides():
    found = withdraw("US-AUTO", 1, terms_in(BICYCLE))
    assert (found.outcome, found.rule, set(found.reason)) == ("REVIEW", "no_rule", {"en", "ko"})


@pytest.mark.parametrize(("claim_made", "outcome"), [(True, "REVIEW"), (False, "FULL")])
def test_a_rule_that_lacks_a_fact_is_a_managers_unless_it_cannot_apply(claim_made, outcome):
    claimed = "when: {fact: claim_made, one_of: yes}\n    outcome: review"
    costly = """when: [{fact: claim_made, one_of: yes}, {fact: vehicle_value, over: 1 USD}]
    outcome: refuse"""
    terms = read_draft(edited("US-AUTO", (claimed, costly))).entries["US-AUTO"].definition
    price = {"premium": usd(1200), "inputs": {}}
    asked = WithdrawalRequest(
        price=price, applied_date=TODAY, requested_date=TODAY, claim_made=claim_made
    )
    assert adjudicate(terms, rulebook("US"), asked).outcome == outcome


def test_nobody_withdraws_before_applying():
    with pytest.raises(ServiceError, match="requested_date"):
        withdraw("US-AUTO", -1)
