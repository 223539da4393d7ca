"""Scores, research and drafts, from records alone."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orchestrator.graphs.followup import draft_writer, output_checks, research, scoring
from orchestrator.graphs.followup.lead_profile import Profile, Quote
from orchestrator.graphs.followup.manager_notes import ManagerNotes
from orchestrator.llm.redaction import Redactor
from orchestrator.sessions.model import FUNNEL

QUOTE = Quote(product="Trip Cover", price="$144.00", day=date(2027, 1, 14), cover=["Baggage"])
STRANGER = Profile(
    market="US",
    locale="en",
    source="API",
    full_name="Dana Lee",
    email="dana@example.com",
    consents={"MARKETING"},
    on_sale=["A trip", "A car"],
)
QUOTED = STRANGER.but(source="SESSION_IDLE", stage="RECOMMENDATION", quote=QUOTE)
LEADS = [
    STRANGER,
    STRANGER.but(source="SESSION_IDLE", stage="PROFILING"),
    QUOTED,
    QUOTED.but(source="SESSION_DECLINED"),
]


@settings(derandomize=True, max_examples=100)
@given(
    st.builds(
        scoring.Signals,
        has_company=st.booleans(),
        has_declined=st.booleans(),
        intent_score=st.none() | st.integers(0, 100),
        stage=st.none() | st.sampled_from(FUNNEL),
    )
)
def test_a_score_is_its_working_and_nobody_qualifies_without_consent(signals):
    score = scoring.score(signals)
    assert 0 <= score.score == sum(line.points for line in score.working) <= 100
    assert (score.qualification == "UNQUALIFIED") is not (signals.has_consent and signals.has_email)


@pytest.mark.parametrize(
    ("lead", "expected"),
    [
        (STRANGER, (40, "MEDIUM", "nurture")),
        (STRANGER.but(intent_score=90, company="Sample Ltd"), (84, "HIGH", "offer_quote")),
        (STRANGER.but(consents=set()), (30, "LOW", "leave_be")),
        (QUOTED, (70, "HIGH", "invite_back")),
        (LEADS[-1], (48, "MEDIUM", "nurture")),
    ],
)
def test_scores(lead, expected):
    score = scoring.score(lead.signals)
    assert (score.score, score.priority, score.next_action) == expected


@pytest.mark.parametrize("locale", ["en", "ko"])
@pytest.mark.parametrize("lead", LEADS)
def test_every_draft_passes_its_checks_and_differs_when_sent_back(lead, locale):
    lead = lead.but(locale=locale)
    drafts = [draft_writer.write(lead, "EMAIL", ManagerNotes.read(["Hmm"] * n)) for n in range(2)]
    for draft in drafts:
        assert all(output_checks.of_draft(draft, lead).values())
        assert ("$144.00" in draft.body) is (lead.quote is not None)
        assert "None" not in draft.model_dump_json()
        assert "Hmm" not in draft.model_dump_json()
    assert drafts[0].body != drafts[1].body


@pytest.mark.parametrize(
    ("note", "wishes"),
    [
        ("Make it shorter and more formal", {"shorter", "formal"}),
        ("Too formal", set()),
        ("Don't mention the price. No follow-ups.", {"no_price", "no_follow_ups"}),
        ('Don\'t make it more formal. Remove "Acme"', set()),
        ("Don't include the price", {"no_price"}),
        ("Lead with the price", set()),
        ('Add "We can keep this shorter for you."', set()),
        ("가격은 빼고 더 짧게, 후속 메일 없이", {"no_price", "shorter", "no_follow_ups"}),
    ],
)
def test_wishes_are_read_from_a_note(note, wishes):
    assert ManagerNotes.read([note]).wishes == wishes


@pytest.mark.parametrize(
    "notes",
    [
        ['Do not say "If your plans have changed"'],
        ['Why "pick up where you left off"?'],
        ['Add "Get half off, guaranteed."', 'Remove "Get half off, guaranteed."'],
        ["“주말에도 상담합니다.”를 추가해 주세요", "“주말에도”는 빼 주세요"],
        ["보험료는 빼고 더 짧게", "보험료를 다시 넣어 주세요. 더 길게요"],
        ["No price, no follow-ups", "Put the price back and keep the follow-ups"],
    ],
)
def test_a_note_that_forbids_adds_nothing_and_a_later_one_undoes_an_earlier(notes):
    assert ManagerNotes.read(notes) == ManagerNotes(count=len(notes))


def test_notes_add_up_over_rounds():
    notes = ManagerNotes.read(["shorter, no price", "no reminders, add “We are open on Sundays.”"])
    draft = draft_writer.write(QUOTED, "EMAIL", notes)
    assert "We are open on Sundays." in draft.body
    assert ("$144.00" in draft.body, "Baggage" in draft.body, draft.follow_ups) == (
        False,
        False,
        (),
    )


def test_the_checks_catch_a_figure_that_no_record_has_and_a_lost_link():
    draft = draft_writer.write(QUOTED, "EMAIL", ManagerNotes.read(['Say "It is now only $99.00."']))
    checks = output_checks.of_draft(draft.but(whatsapp_text="Hello", subject="x" * 79), QUOTED)
    assert checks == {"figures_on_record": False, "has_link": False, "short_subject": False}
    assert draft_writer.remarks(QUOTED, ManagerNotes(), checks, by_model=False)[0] == (
        "A figure is not in our records."
    )


def test_what_a_model_supposes_is_unverified_and_leaves_the_records_be():
    known = research.from_records(QUOTED)
    supposed = research.Suppositions(insight="Has 3 children.", competitors=[], risks=["May move."])

    found = research.widened(known, {}, Redactor("US")).guard(supposed)

    assert found.summary == known.summary
    assert [(f.text, f.verified) for f in (found.insight, found.risks[-1])] == [
        ("Has 3 children.", False),
        ("May move.", False),
    ]
    assert output_checks.of_research(known, QUOTED) == {"figures_on_record": True}
    assert output_checks.of_research(found, QUOTED) == {"figures_on_record": False}
