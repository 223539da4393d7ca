"""What every section of a product file is made of."""

from collections.abc import Mapping, Sequence
from string import Formatter
from typing import Annotated, Any, Protocol, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from catalog_svc.rules.flaws import at, unknown
from servicekit.i18n.translator import LOCALES
from servicekit.types.conditions import COMPARISONS, Comparison
from servicekit.types.record import Record

T = TypeVar("T")


class Section(Record):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, str_min_length=1)


def split_verb(
    written: Any, what: str, verbs: Sequence[str], keys: Sequence[str], operands: str
) -> Any:
    """Reads `{at_most: 90}` as a verb and its operands, beside the section's other `keys`."""
    if not isinstance(written, dict):
        return written
    others = [key for key in written if key not in keys]
    if unknown_names := [key for key in others if key not in verbs]:
        raise unknown(f"a known {what} or key", unknown_names[0], [*verbs, *keys])
    if len(others) != 1:
        raise ValueError(f"Give exactly one {what}: {', '.join(others or verbs)}.")
    rest = {key: value for key, value in written.items() if key in keys}
    return rest | {what: others[0], operands: written[others[0]]}


def check_reason(reason: Mapping[str, str], blanks: set[str]) -> None:
    for locale, template in reason.items():
        with at("reason", locale):
            found = {
                (name, spec, conversion)
                for _, name, spec, conversion in Formatter().parse(template)
                if name is not None
            }
            if not found <= {(name, "", None) for name in blanks}:
                allowed = " and ".join(f"{{{name}}}" for name in sorted(blanks))
                raise ValueError(
                    f"Can have {f'only {allowed}' if blanks else 'nothing'} in braces."
                )


def _in_english_at_least(text: dict[str, str]) -> dict[str, str]:
    if unknown_names := [locale for locale in text if locale not in LOCALES]:
        raise unknown("a language", unknown_names[0], LOCALES)
    if "en" not in text:
        raise ValueError("English (en) is required: it stands in for any missing language.")
    return text


# Codes can be written in either case.
UPPER = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)
LOWER = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
NOT_EMPTY = Field(min_length=1)

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=64)]
Code = Annotated[str, StringConstraints(pattern=r"^[A-Z0-9][A-Z0-9_-]*$", max_length=64), UPPER]
Text = Annotated[dict[Annotated[str, LOWER], str], AfterValidator(_in_english_at_least)]

# A list, whose brackets can be left off a single item.
Several = Annotated[
    tuple[T, ...], BeforeValidator(lambda value: value if isinstance(value, list) else [value])
]


class Condition(Section):
    """Written `{fact: cost, at_most: 500 USD}`."""

    fact: str
    comparison: Comparison
    limits: Annotated[Several[str], NOT_EMPTY]

    @model_validator(mode="before")
    @classmethod
    def _split(cls, written: Any) -> Any:
        keys = [key for key in cls.model_fields if key not in {"comparison", "limits"}]
        return split_verb(written, "comparison", list(COMPARISONS), keys, "limits")


class Conditional(Protocol):
    @property
    def when(self) -> tuple[Condition, ...]: ...
