"""Fields, choices and disclosures with a `when`, and rules on an application's answers."""

from datetime import date
from decimal import Decimal
from functools import cache
from itertools import product as every

import pytest

from catalog_svc.files.drafts import read_draft
from catalog_svc.handlers.product_message import product_message
from catalog_svc.rules.advice import warnings
from catalog_svc.rules.answers import check_answers
from catalog_svc.rules.checkout import price_all
from catalog_svc.rules.evaluation import CustomerFacts, Enquiry, evaluate
from catalog_svc.rules.figures import INAPPLICABLE
from orchestrator.product_cache import Product
from servicekit.errors import ServiceError
from servicekit.rpc.convert import decode
from servicekit.types.addresses import Address
from servicekit.types.conditions import statuses
from tests.catalog.enquiries import BICYCLE, BORN, TODAY, rulebook, samples, terms_in, usd

OVER_FIFTY = date(1972, 1, 1)
AUSTIN = Address("412 Oak Street", "Austin", "TX", "78701")
DOG = {"pet_name": "Max", "species": "DOG", "breed": "BEAGLE", "pet_age": 3}
CAT = {"pet_name": "Luna", "species": "CAT", "breed": "MIXED", "pet_age": 2}
USUAL = {
    "US-TERM": {
        "face_amount": usd(500_000),
        "term": "10",
        "sex": "MALE",
        "smoker": False,
        "height_in": 70,
        "weight_lb": 170,
        "diabetes": False,
        "cancer": False,
    },
    "US-PETS": {"pets": [DOG], "pet_home": AUSTIN, "wellness": False},
    "US-RENTERS": {
        "rental_address": AUSTIN,
        "belongings_limit": usd(30_000),
        "start_date": TODAY,
        "scheduled_valuables": [],
        "home_claims": 0,
        "water_backup": False,
    },
}


@cache
def terms(code):
    return samples().get(code) or terms_in(BICYCLE.with_name(f"{code}.yaml"))


def ask(code, born=BORN, **changes):
    objective = terms(code).product.objective.code
    enquiry = Enquiry(objective=objective, facts=USUAL[code] | changes, insured_birth_dates=[born])
    return evaluate([terms(code)], enquiry, TODAY, rulebook("US"))


def checkout(code, born=(BORN,), **changes):
    facts = {name: fact for name, fact in (USUAL[code] | changes).items() if fact is not None}
    given = CustomerFacts(facts=facts, insured_birth_dates=list(born))
    [priced] = price_all([terms(code)], given, TODAY, rulebook("US"))
    return priced


@pytest.mark.parametrize(
    ("code", "changes", "missing"),
    [
        ("US-TERM", {}, []),
        ("US-TERM", {"diabetes": True}, ["insulin"]),
        ("US-TERM", {"diabetes": True, "insulin": False}, ["a1c"]),
        ("US-TERM", {"diabetes": True, "insulin": True}, []),
        ("US-TERM", {"diabetes": True, "cancer": True}, []),  # Declined whatever they answer.
        ("US-PETS", {"pets": [DOG, CAT]}, ["pets.1.indoor"]),
        ("US-PETS", {"pet_home": Address(state="TX")}, ["pet_home"]),
        ("US-RENTERS", {"water_backup": True}, ["water_backup_limit"]),
        ("US-RENTERS", {"rental_address": Address(postal_code="98101")}, ["earthquake_cover"]),
    ],
)
def test_a_conversation_and_a_checkout_lack_the_same_facts(code, changes, missing):
    verdict, priced = ask(code, **changes), checkout(code, **changes)
    assert list(verdict.missing_facts) == list(priced.missing_facts) == missing
    assert list(priced.evaluations) == ([] if missing else verdict.evaluations)


def test_a_checkout_names_due_follow_ups_beside_what_is_always_asked():
    priced = checkout("US-PETS", pets=[CAT], wellness=None)
    assert priced.missing_facts == ["wellness", "pets.0.indoor"]


def test_a_checkout_takes_what_a_form_takes():
    usual = checkout("US-TERM").evaluations[0].price.premium
    assert checkout("US-TERM", (), applicant_age=35, term=10).evaluations[0].price.premium == usual
    typed = checkout("US-RENTERS", rental_address=str(AUSTIN))
    assert typed == checkout("US-RENTERS")


def test_a_rule_asks_for_an_optional_need_that_it_lacks():
    text = BICYCLE.read_text(encoding="utf-8").replace("default: 0", "required: false")
    [bike] = read_draft({"bike.yaml": text.encode()}, skip_examples=True).entries.values()
    verdict = evaluate(
        [bike.definition], Enquiry(objective="BICYCLE", facts={}, insured_birth_dates=[]), TODAY
    )
    assert "claims" in verdict.missing_facts
    assert not verdict.evaluations[0].eligible


def test_a_follow_up_on_an_age_is_asked_on_demand():
    needs = {each.name: each for each in product_message(terms("US-TERM"), 1).needs}
    heart, insulin = needs["heart_disease"], needs["insulin"]
    assert (heart.asked_on_demand, heart.required, len(heart.when)) == (True, False, 0)
    assert (insulin.asked_on_demand, insulin.required, len(insulin.when)) == (False, True, 1)
    assert ask("US-TERM", OVER_FIFTY).missing_facts == ["heart_disease"]
    assert ask("US-TERM", OVER_FIFTY, heart_disease=True).evaluations[0].referred


def test_an_answer_that_does_not_apply_counts_for_nothing():
    stale = ask("US-TERM", insulin=True, a1c=Decimal("12.5"), heart_disease=True)
    assert stale.unneeded_facts == ["insulin", "a1c", "heart_disease"]
    assert stale.evaluations == ask("US-TERM").evaluations
    assert ask("US-PETS", pets=[DOG | {"indoor": True}]) == ask("US-PETS")


def test_the_catalog_and_the_conversation_rule_out_the_same_fields():
    life = terms("US-TERM")
    needs = decode(Product, product_message(life, 1)).needs
    for answers in [(None, None), *every([True, False], [True, False, None])]:
        pairs = zip(("diabetes", "insulin"), answers, strict=True)
        facts = {name: answer for name, answer in pairs if answer is not None}
        ours = {name for name, it in life.figures_for(facts).items() if it is INAPPLICABLE}
        assert ours == {name for name, it in statuses(needs, facts).items() if it is False}


def test_a_choice_that_is_not_offered_is_asked_for_again():
    [by_age] = ask("US-TERM", OVER_FIFTY, term="30").conflicts
    assert (by_age.rule, by_age.facts) == ("choice", ["term"])
    assert by_age.reason["en"] == "Term: 30 years is not available with your other answers."
    [by_species] = ask("US-PETS", pets=[DOG, CAT | {"breed": "BEAGLE"}]).conflicts
    assert by_species.facts == ["pets"]


@pytest.mark.parametrize(
    ("code", "changes", "said", "unsaid"),
    [
        ("US-RENTERS", {}, {"flood", "e_sign"}, {"new_york_fraud", "no_earthquake"}),
        ("US-RENTERS", {"rental_address": Address(postal_code="10001")}, {"new_york_fraud"}, set()),
        ("US-PETS", {}, {"waiting_period"}, {"airways"}),
        ("US-PETS", {"pets": [DOG, DOG | {"breed": "BULLDOG"}]}, {"airways"}, set()),
    ],
)
def test_a_disclosure_is_made_where_its_conditions_hold(code, changes, said, unsaid):
    for tier in ask(code, **changes).evaluations:
        assert {each.id for each in tier.disclosures} & (said | unsaid) == said


def test_a_refusal_gives_its_reason_in_words_and_asks_for_nothing_more():
    enquiry = Enquiry(objective="PETS", facts={"pet_home": "Hilo, HI"}, insured_birth_dates=[])
    [hawaii] = evaluate([terms("US-PETS")], enquiry, TODAY).evaluations
    assert [each["en"] for each in hawaii.reasons] == ["We do not sell in Hawaii."]
    [heavy] = ask("US-TERM", weight_lb=279).evaluations
    assert heavy.reasons[0]["en"] == "Your BMI is 40.03, and must be under 40."


@pytest.mark.parametrize("home", [AUSTIN, Address("412 Oak Street", "Miami", "FL", "33101")])
def test_no_evaluation_holds_the_street_or_the_city(home):
    verdict = ask("US-RENTERS", rental_address=home).model_dump_json()
    assert home.postal_code in verdict
    assert "Oak" not in verdict
    assert home.city not in verdict


@pytest.mark.parametrize(
    ("code", "changes", "problem"),
    [
        ("US-TERM", {"a1c": Decimal("7.25")}, "at most 1 decimal places"),
        ("US-TERM", {"a1c": Decimal("2.9")}, "at least 3"),
        ("US-TERM", {"a1c": Decimal("1E+400")}, "at most 20"),
        ("US-TERM", {"a1c": True}, "Must be a number"),
        ("US-PETS", {"pets": []}, "Must list at least 1"),
        ("US-PETS", {"pet_home": Address(state="TX", postal_code="02134")}, "that is in it"),
        ("US-PETS", {"pet_home": 2134}, "Must be an address"),
    ],
)
def test_a_wrong_value_is_refused(code, changes, problem):
    with pytest.raises(ServiceError) as refusal:
        ask(code, **changes)
    assert problem in refusal.value.violations[0].description


def beneficiaries(*shares):
    return {"beneficiaries": [{"beneficiary_name": "Ana Reyes", "share": n} for n in shares]}


def test_shares_must_add_up():
    life, inputs = terms("US-TERM"), ask("US-TERM").evaluations[0].price.inputs
    for answers in {}, beneficiaries(100), beneficiaries(60, 40):
        assert not check_answers(life, inputs, answers).conflicts
    [conflict] = check_answers(life, inputs, beneficiaries(80, 70)).conflicts
    assert conflict.facts == ["beneficiaries"]
    assert conflict.reason["en"] == "The shares add up to 150%, and must add up to 100%."


def test_an_answer_can_decline_and_a_question_can_turn_on_an_age():
    path = BICYCLE.with_name("US-TERM.yaml")
    text = path.read_text(encoding="utf-8").replace("    otherwise: conflict\n", "")
    text = text.replace("  replacing:\n", "  replacing:\n    when: {fact: issue_age, over: 50}\n")
    table = "tables/term-life.csv"
    files = {"a.yaml": text.encode(), table: (path.parent / table).read_bytes()}
    life = read_draft(files).entries["US-TERM"].definition
    enquiry = Enquiry(objective="LIFE", facts=USUAL["US-TERM"], insured_birth_dates=[BORN])
    [offer] = evaluate([life], enquiry, TODAY).evaluations

    assert offer.skipped_questions == ["replacing"]
    faults = check_answers(life, offer.price.inputs, beneficiaries(10))
    assert (len(faults.refusals), faults.conflicts) == (1, ())


def test_a_tier_that_would_take_another_question_is_not_offered():
    text = BICYCLE.with_name("US-PETS.yaml").read_text(encoding="utf-8")
    vet = "{type: TEXT, when: {fact: reimbursement, one_of: 90}, label: &v {en: Vet}, why: *v"
    text = text.replace("  wellness:\n", f"  vet: {vet}, question: *v}}\n  wellness:\n", 1)
    pets = read_draft({"a.yaml": text.encode()}).entries["US-PETS"].definition
    enquiry = Enquiry(objective="PETS", facts=USUAL["US-PETS"], insured_birth_dates=[])
    assert [each.tier for each in evaluate([pets], enquiry, TODAY).evaluations] == [
        "CHOSEN",
        "SAVER",
    ]


@pytest.mark.parametrize("code", [*samples(), "US-TERM", "US-PETS"])
def test_no_product_of_ours_draws_a_warning(code):
    assert warnings(terms(code)) == []
