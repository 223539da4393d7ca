"""The names that admins give to things."""

import unicodedata

from pydantic import AfterValidator


def label_of(longest: int) -> AfterValidator:
    """Makes a string one line of at most so many characters, with no control characters."""

    def clean(text: str) -> str:
        label = " ".join(unicodedata.normalize("NFC", text).split())
        if not 0 < len(label) <= longest:
            raise ValueError(f"Must be from 1 to {longest} characters.")
        if any(unicodedata.category(character) == "Cc" for character in label):
            raise ValueError("Must have no control characters.")
        return label

    return AfterValidator(clean)
