from uuid import uuid4

import pytest

from orchestrator.runtime.checkpointer import SealedSerializer
from servicekit.crypto.keys import new_key
from servicekit.crypto.sealing import BrokenSeal, Hasher, Sealer

OLD, NEW = f"1:{new_key()}", f"2:{new_key()}"
SEALER = Sealer(OLD, "transcripts")


def test_it_compresses_before_it_encrypts():
    text = b"Going to Japan. " * 100
    sealed = SEALER.seal(text, "row")
    assert SEALER.open(sealed, "row") == text
    assert len(sealed) < len(text) / 10
    assert sealed != SEALER.seal(text, "row")


def test_no_byte_can_be_changed_or_cut():
    sealed = SEALER.seal(b"Dana Lee", "row")
    for place, byte in enumerate(sealed):
        for damaged in (sealed[:place] + bytes([byte ^ 1]) + sealed[place + 1 :], sealed[:place]):
            with pytest.raises(BrokenSeal):
                SEALER.open(damaged, "row")


@pytest.mark.parametrize(
    ("sealer", "row"),
    [
        (SEALER, ("ab", 13)),
        (SEALER, ("ab1", 2)),
        (Sealer(OLD, "inputs"), ("ab", 12)),
        (Sealer(NEW, "transcripts"), ("ab", 12)),
    ],
)
def test_it_opens_only_in_its_row_for_its_purpose_with_its_key(sealer, row):
    with pytest.raises(BrokenSeal):
        sealer.open(SEALER.seal(b"Dana Lee", "ab", 12), *row)


def test_every_key_opens_and_the_first_seals():
    both = Sealer(f"{NEW}, {OLD}", "transcripts")
    assert both.open(SEALER.seal(b"old")) == b"old"
    assert Sealer(NEW, "transcripts").open(both.seal(b"new")) == b"new"


def test_a_checkpoint_blob_that_is_plain_or_another_threads_is_refused():
    serializer = SealedSerializer(SEALER, uuid4())
    tag, blob = serializer.dumps_typed({"pending": ["TEXT"]})
    assert serializer.loads_typed((tag, blob)) == {"pending": ["TEXT"]}
    for plain in [("msgpack", b"\x80"), (tag, b"\x80")]:
        with pytest.raises(BrokenSeal):
            serializer.loads_typed(plain)
    with pytest.raises(BrokenSeal):
        SealedSerializer(SEALER, uuid4()).loads_typed((tag, blob))


def test_digests_differ_by_purpose_and_by_where_parts_are_split():
    digest = Hasher(new_key()).digest
    assert digest("a", "b", "c") == digest("a", "b", "c")
    assert len({digest("a", "b", "c"), digest("a", "bc"), digest("z", "b", "c")}) == 3
