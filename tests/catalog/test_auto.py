"""What car insurance adds to a product: people, look-ups, referrals, conflicts and tiers."""

from datetime import date

import pytest

from catalog_svc.files.drafts import read_draft
from catalog_svc.migrate import read_samples
from catalog_svc.rules.definitions import restore
from servicekit.types.facts import VagueDate
from tests.catalog.enquiries import BORN, TODAY, ask, car, samples, usd

SAM = {"full_name": "Sam Okafor", "date_of_birth": date(2004, 3, 9), "years_licensed": 4}


def offers(born=(BORN,), **changes):
    return ask("US", "AUTO", car(**changes), born).evaluations


def test_three_tiers_stand_around_the_customers_choice():
    assert [(each.tier, each.price.premium, each.changed_facts) for each in offers()] == [
        ("CHOSEN", usd(1200), {}),
        ("SAVER", usd(1010), {"liability_limit": "50_100", "deductible": "1000"}),
        ("PLUS", usd(1430), {"liability_limit": "250_500", "deductible": "250"}),
    ]


@pytest.mark.parametrize(
    ("limit", "deductible", "tiers"),
    [
        ("25_50", "2000", ["CHOSEN", "PLUS", "MAXIMUM"]),
        ("250_500", "250", ["CHOSEN", "SAVER", "MINIMUM"]),
        ("25_50", "250", ["CHOSEN", "SAVER", "PLUS"]),
    ],
)
def test_there_are_three_at_the_end_of_a_scale_too(limit, deductible, tiers):
    assert [each.tier for each in offers(liability_limit=limit, deductible=deductible)] == tiers


def test_other_drivers_are_rated_whether_or_not_they_are_parties_yet():
    before = offers(other_drivers=[SAM])
    assert before == offers([BORN, SAM["date_of_birth"]], other_drivers=[SAM])
    assert before[0].price.inputs["ages"] == [34, 22]
    assert before[0].price.premium == usd(2251)  # 1,200 × 1.55 × 1.1 × 1.1


@pytest.mark.parametrize("changes", [{}, {"salvage_title": True}])
def test_no_evaluation_holds_a_name_or_a_birth_date(changes):
    text = repr(offers(other_drivers=[SAM], vin="4T1G11AK5NU123456", **changes))
    assert not [word for word in ("Okafor", "2004", "1992", "4T1G") if word in text]


def test_a_referral_is_priced_and_says_why():
    chosen, *others = offers(months_uninsured=9)
    assert (chosen.eligible, chosen.price.premium) == (True, usd(1620))
    assert all(each.referred for each in (chosen, *others))
    [reason] = chosen.referral_reasons
    assert reason["en"] == "You were without insurance for 9 months, which is more than 6."
    assert {r.rule: r.outcome for r in chosen.rule_results if not r.passed} == {
        "long_lapse": "REFER"
    }


def test_a_decline_has_no_tiers_and_gives_only_the_reason_that_declines():
    [declined] = offers(license_status="SUSPENDED", months_uninsured=9)
    assert (declined.eligible, declined.referred, declined.tier) == (False, False, None)
    assert ["suspended" in reason["en"] for reason in declined.reasons] == [True]
    assert declined.declined_inputs["months_uninsured"] == 9


def test_impossible_cover_is_asked_for_again_unless_it_is_declined_anyway():
    financed = {"ownership": "FINANCED", "damage_cover": "LIABILITY_ONLY"}
    verdict = ask("US", "AUTO", car(**financed))
    assert not verdict.evaluations
    assert [(each.rule, each.facts) for each in verdict.conflicts] == [("lender", ["damage_cover"])]
    assert not ask("US", "AUTO", car(**financed, salvage_title=True)).conflicts


@pytest.mark.parametrize(
    "fact", sorted({f.partition(".")[0] for f in samples()["US-AUTO"].facts_read()} & car().keys())
)
def test_a_fact_that_is_lacking_never_passes(fact):
    cover = "FULL" if fact == "deductible" else "LIABILITY_ONLY"
    [declined] = offers(**{"damage_cover": cover, fact: None})
    assert not declined.eligible
    assert samples()["US-AUTO"].fields[fact].label["en"] in declined.reasons[-1]["en"]


def test_a_driver_with_no_birth_date_is_not_left_out_of_the_price():
    [declined] = offers(other_drivers=[{"full_name": "Sam Okafor", "years_licensed": 4}])
    assert "Date of birth" in declined.reasons[-1]["en"]


def test_a_vague_start_is_asked_for_only_if_it_matters():
    week = car(start_date=VagueDate(date(2027, 2, 8), date(2027, 2, 14)))
    assert len(ask("US", "AUTO", week).evaluations) == 3
    assert ask("US", "AUTO", week, [date(1997, 2, 10)]).inexact_facts == ["start_date"]


def during(year, kind="SPEEDING"):
    return {"kind": kind, "date": VagueDate(date(year, 1, 1), date(year, 12, 31))}


def test_incidents_whose_days_all_rate_the_same_are_priced_as_they_are():
    spring = {"kind": "SPEEDING", "date": VagueDate(date(2026, 3, 1), date(2026, 5, 31))}
    incidents = [spring, during(2025, "NOT_AT_FAULT_ACCIDENT"), during(2015, "DUI")]
    price = offers(incidents=incidents)[0].price
    assert (price.premium, price.inputs["incidents"]) == (usd(1440), incidents)


def test_only_the_incident_whose_day_matters_is_asked_about():
    verdict = ask("US", "AUTO", car(incidents=[during(2015), during(2026), during(2023)]))
    assert verdict.inexact_facts == ["incidents.1.date"]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("[incidents, months_uninsured]", "[incidents]", "No topic asks for months_uninsured."),
        ("[incidents, months_uninsured]", "[vin]", "'vin' is not a need that no earlier topic has"),
        ("after: history", "after: driver", "'vehicle_year' is not a need known after 'driver'"),
        ("source: DRIVING_RECORDS", "source: CREDIT BUREAU", "lookups.driving_record.source"),
        (
            "      salvage_title: {type",
            "      salvage_titel: {type",
            "Did you mean 'salvage_title'?",
        ),
        ("{type: BOOLEAN,", "{type: TEXT,", "'salvage_title' must be of type BOOLEAN."),
        ("SUSPENDED: {label", "BANNED: {label", "must be a CHOICE with VALID, SUSPENDED."),
        ("sends: [vehicle_year, ", "sends: [", "VEHICLE_REGISTRY needs 'vehicle_year'"),
        ("{0: 1.40, 1: 1.25,", "{0: -1.40, 1: 1.25,", "-1.40 would make the premium negative."),
        ("sends: other_drivers", "sends: incidents", "DRIVING_RECORDS needs 'full_name'"),
        ("{type: BOOLEAN,", "{type: BOOLEAN, default: no,", "is never assumed"),
        ("sense: birth_date", "sense: past_day", "needs a 'person_name' and a 'birth_date'"),
        ("[2000, 1000, 500, 250]", "[2000, 500]", "Must have each of 250, 500, 1000, 2000 once."),
        ("    MINIMUM: {en: Budget, ko: 알뜰형}\n", "", "tiers.names: Give five"),
        ("otherwise: conflict\n    ask_again", "ask_again", "Only a conflict takes 'ask_again'."),
        ("    when: {fact: cover_ended, one_of: yes}\n", "", "withdrawal.claimed: Can never apply"),
    ],
)
def test_a_mistake_in_its_sections_is_named(right, wrong, cause):
    files = read_samples().entries["US-AUTO"].files
    edited = {name: text.replace(right.encode(), wrong.encode(), 1) for name, text in files.items()}
    [problem] = read_draft(edited).problems
    assert cause in problem.cause


def test_two_products_cannot_give_one_name_to_different_lookups():
    files = read_samples().entries["US-AUTO"].files
    other = read_samples().entries["US-AUTO"].text.replace('"US-AUTO"', '"US-VAN"')
    draft = read_draft(files)
    assert not draft.beside([restore(other)], TODAY).problems
    [problem] = draft.beside([restore(other.replace('"OBJECT"', '"PERSON"'))], TODAY).problems
    assert "lookups.vehicle: Differs from the look-up of that name in US-VAN" in problem.cause


def test_a_stored_version_is_read_by_its_format_and_not_checked_again():
    stored = read_samples().entries["US-AUTO"].text
    assert restore(stored.replace('"after": "history"', '"after": "nothing"')).product.code
    with pytest.raises(ValueError, match="format"):
        restore(stored.replace('"format": 1', '"format": 2'))
