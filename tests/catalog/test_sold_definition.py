"""The definition that goes into a sale file."""

import json

import pytest

from catalog_svc.migrate import read_samples
from catalog_svc.rules.definitions import content_of, restore, without_sample_questions
from catalog_svc.rules.flaws import Flaw
from catalog_svc.rules.publish_checks import checked


def test_it_has_no_sample_questions_and_all_the_rest():
    whole = read_samples().entries["US-AUTO"].text
    sold = without_sample_questions(whole)

    assert "sample_questions" in whole
    assert "sample_questions" not in sold
    assert "unanswered_questions" not in sold
    questions = {"clauses", "unanswered_questions"}
    before, after = restore(whole).product, restore(sold).product
    assert after.model_dump(exclude=questions) == before.model_dump(exclude=questions)
    assert [c.text for c in after.clauses.values()] == [c.text for c in before.clauses.values()]


def test_one_with_none_is_left_byte_for_byte():
    stored = json.dumps({"format": 1, "clauses": {"theft": {"title": "Theft"}}}, indent=1)
    assert without_sample_questions(stored) == stored


def test_a_subject_that_nothing_could_find_is_not_published():
    content = content_of(read_samples().entries["US-AUTO"].text)
    content["clauses"]["liability"]["covers"] = {"goats": {"label": {"en": "goats"}}}
    with pytest.raises(Flaw, match=r"liability\.covers\.goats: Give 'phrases' or"):
        checked(content)
