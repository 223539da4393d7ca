"""A fact as a field of a record that is never written as JSON."""

from typing import TYPE_CHECKING, Any, TypeAlias

from servicekit.facts import Fact

if TYPE_CHECKING:
    StoredFact: TypeAlias = Fact
else:
    StoredFact = Any  # `Fact` is recursive, so it is a string that pydantic cannot resolve here.

Facts = dict[str, StoredFact]
