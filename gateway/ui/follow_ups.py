"""What a page needs in order to show a control or an option only while it applies."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from gateway.schemas.models import Decoded
from servicekit.i18n.translator import Translator
from servicekit.types.conditions import Condition


class Dependence(NamedTuple):
    """It applies only while another control has one of some values."""

    control: str
    label: str
    values: dict[str, str]  # As posted: as shown.

    def in_words(self, words: Translator) -> str:
        values = words.join(list(self.values.values()), "or")
        return words("asking.only_if", label=self.label, values=values)


def dependences(
    when: Iterable[Decoded], others: Mapping[str, tuple[str, Decoded]], words: Translator
) -> list[Dependence]:
    """`others` is each field's control name and spec. Only a choice or a yes or no is followed."""
    found = []
    for each in when:
        control, spec = others.get(each.fact, ("", None))
        if spec and spec.type in {"choice", "boolean"}:
            condition = Condition(fact=each.fact, comparison=each.comparison, limits=each.limits)
            options = [(c.value, c.value, c.label) for c in spec.choices]
            if spec.type == "boolean":
                options = [(v, str(v).lower(), words.value(v)) for v in (True, False)]
            values = {
                posted: shown
                for fact, posted, shown in options
                if condition.holds({each.fact: fact})
            }
            found.append(Dependence(control, spec.label, values))
    return found


def for_script(found: Iterable[Dependence]) -> list[tuple[str, list[str]]]:
    """As follow_ups.js reads them from `data-when`."""
    return [(each.control, list(each.values)) for each in found]
