"""A list of records in a form, with no database and no service."""

from datetime import date
from uuid import uuid4

import pytest

from coverline.application.v1.application_pb2 import Case
from orchestrator.conversation.model import Prompt
from orchestrator.conversation.validation import FieldValidator
from orchestrator.graphs.onboarding import forms, needs
from orchestrator.product_cache import FieldDefinition, Objective, Product, ProductSet
from servicekit.auth.tokens import Actor
from servicekit.errors import ServiceError
from servicekit.i18n.translator import translator_for
from servicekit.types.markets import MARKETS


def need(name, kind, **more):
    empty = {"cues": (), "choices": (), "fields": (), "depends_on": ()}
    return FieldDefinition(name=name, type=kind, required=True, **empty | more)


BIKES = need(
    "bikes", "RECORDS", fields=[need("make", "TEXT"), need("locked", "BOOLEAN", default=True)]
)
OBJECTIVE = Objective(code="BIKE", cues=(), implied_by=())
PRODUCT = Product(
    code="B", version=1, objective=OBJECTIVE, cover=(), needs=[BIKES], questions=(), clauses=()
)
SHELF = ProductSet((PRODUCT,))
TREK, BLANK = {"make": "Trek"}, {"make": " ", "locked": ""}


def reply_to(raw, before=None):
    known = {"objective": "BIKE"} | ({} if before is None else {"bikes": before})
    question = Prompt(id=uuid4(), waiting_for="NEEDS", text="", known=known)
    checker = FieldValidator(translator_for("en"), MARKETS["US"], date(2027, 1, 14))
    return forms.answer(forms.Form(raw, question, checker, SHELF, Actor.CUSTOMER)).reply


@pytest.mark.parametrize(
    ("before", "raw", "meant"),
    [
        (None, {"bikes": []}, []),
        (None, {"bikes": [BLANK], "bikes_none": "true"}, []),
        (None, {"bikes": [BLANK, TREK], "bikes_none": "false"}, [TREK]),
        ([TREK], {"bikes": [TREK], "bikes_none": "true"}, []),
        ([], {"bikes": [TREK], "bikes_none": "true"}, [TREK]),
        ([TREK], {}, None),
    ],
)
def test_of_the_rows_and_the_box_for_none_whichever_was_changed_is_meant(before, raw, meant):
    assert reply_to(raw, before).needs.get("bikes") == meant


@pytest.mark.parametrize(
    "raw", [{"bikes": [BLANK]}, {"bikes_none": "false"}, {"bikes": [TREK], "bikes_none": "true"}]
)
def test_neither_and_both_are_refused(raw):
    with pytest.raises(ServiceError):
        reply_to(raw)


def test_a_column_that_is_left_out_takes_its_default():
    revised = needs.revise(Case(), reply_to({"bikes": [TREK]}), SHELF, "USD", lambda _: {})
    assert revised.facts == {"bikes": [{"make": "Trek", "locked": True}]}
    assert revised.missing_fields == []
