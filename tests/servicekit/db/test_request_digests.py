"""A stored digest outlives the renaming of a request's class, and the adding of a field."""

from uuid import UUID

import pytest

import tests.harness.stack  # noqa: F401  It imports every service, and so every request.
from application_svc.cases import requests as application
from identity_svc.parties import requests as identity
from identity_svc.parties.model import ConsentChoice
from servicekit.crypto.sealing import Hasher
from servicekit.db.request_digests import digest_of, fields_in_0_1_0, is_digest_of
from servicekit.types.record import Record

HASHER = Hasher("ab" * 32)
ID = str(UUID(int=1))
DOCUMENT = {
    "request_id": ID,
    "party_id": ID,
    "type": "PASSPORT",
    "number": "M12345678",
    "consents": [{"purpose": "PROCESSING", "granted": True, "wording": "Yes"}],
}


NEEDS = {
    "objective": "TRAVEL",
    "facts": {"nights": 3},
    "sources": {
        "nights": {
            "origin": "FORM",
            "captured_by": "CUSTOMER",
            "event_sequence": 1,
            "start": 0,
            "end": 0,
        }
    },
}


class WiderChoice(ConsentChoice):
    channel: str | None = None


class Renamed(identity.RecordDocument):
    stored_name = "RecordDocument"
    consents: tuple[WiderChoice, ...]
    issuer: str = ""


def test_a_new_name_and_new_optional_fields_change_no_digest():
    stored = digest_of(HASHER, identity.RecordDocument(**DOCUMENT))
    assert is_digest_of(HASHER, Renamed(**DOCUMENT), stored)
    assert not is_digest_of(HASHER, Renamed(**DOCUMENT, issuer="KR"), stored)


# Made by release 0.1.0.
@pytest.mark.parametrize(
    ("repeat", "other", "stored"),
    [
        (
            Renamed(**DOCUMENT),
            {"number": "M87654321"},
            "7e66c5e1b272e2c22a3a0620e62220577414fad6e3f53b561686253ce12d2739",
        ),
        (
            application.RecordNeeds(request_id=ID, case_id=ID, needs=NEEDS),
            {"case_id": UUID(int=2)},
            "27b26023747f1100dd2658a96c26418df9b048090879faa44bdc6bea64d59b49",
        ),
    ],
)
def test_a_digest_that_0_1_0_stored_matches_its_repeat_alone(repeat, other, stored):
    assert is_digest_of(HASHER, repeat, bytes.fromhex(stored))
    assert not is_digest_of(HASHER, repeat.but(**other), bytes.fromhex(stored))


def test_each_request_has_a_stored_name_of_its_own_and_none_of_0_1_0_has_gone():
    def leaves(kind):
        inner = [each for each in kind.__subclasses__() if each.__module__ != __name__]
        return {leaf for each in inner for leaf in leaves(each)} or {kind}

    names = [kind.stored_name for kind in leaves(Record) if "stored_name" in kind.__class_vars__]
    assert len(names) == len(set(names))
    assert set(fields_in_0_1_0()) <= set(names)
