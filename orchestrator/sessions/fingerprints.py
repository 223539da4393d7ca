"""What tells a repeat from another request with the same key.

A code or an ID number is short enough to be guessed from a digest by whoever has the HMAC key.
So a fingerprint hides what the transcript hides, and covers all the rest.
"""

from collections.abc import Iterator
from typing import Any

from google.protobuf.struct_pb2 import Value

from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator import nlu
from orchestrator.graphs.onboarding import forms


def fingerprint(request: Any, *, hid_code: bool) -> bytes:
    """`hid_code` says whether a number in the request's words was taken for a code."""
    bare = _without_secrets(request, codes=hid_code)
    if isinstance(bare, pb.SubmitInputRequest):
        for name, value in bare.fields.fields.items():
            _mask_texts(value, codes=hid_code and name == "note")
    return bytes(bare.SerializeToString(deterministic=True))


def possible_fingerprints(request: Any) -> Iterator[bytes]:
    """Each that its first sending can have left, since the session may have moved on."""
    yield fingerprint(request, hid_code=False)
    yield fingerprint(request, hid_code=True)
    yield _without_secrets(request, codes=True).SerializeToString(deterministic=True)  # By 0.1.0.


def _without_secrets(request: Any, *, codes: bool) -> Any:
    bare = type(request).FromString(request.SerializeToString())
    if getattr(bare, "text", ""):
        bare.text = _masked(bare.text, codes=codes)
    if isinstance(bare, pb.SubmitInputRequest):
        for name in bare.fields.keys() & forms.SECRET_FIELDS:
            del bare.fields[name]
    return bare


def _mask_texts(value: Value, *, codes: bool) -> None:
    if value.string_value:
        value.string_value = _masked(value.string_value, codes=codes)
    for inner in (*value.list_value.values, *value.struct_value.fields.values()):
        _mask_texts(inner, codes=codes)


def _masked(text: str, *, codes: bool) -> str:
    """A text that is too long is refused, and so never stored."""
    return nlu.mask(text, codes=codes).text if len(text) <= nlu.MAX_TEXT_LENGTH else text
