"""Normalises typed text, so that the same words have the same hash."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def paragraphs(text: str) -> str:
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join(_CONTROLS.sub("", line).rstrip() for line in lines).strip()


def one_line(text: str) -> str:
    return " ".join(paragraphs(text).split())


Paragraphs = Annotated[str, AfterValidator(paragraphs)]
OneLine = Annotated[str, AfterValidator(one_line)]
