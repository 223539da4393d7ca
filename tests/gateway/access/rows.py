"""The callers, and what one row of the table says of them."""

from dataclasses import dataclass, field
from typing import Any

ADMINS = frozenset({"admin"})
MANAGERS = ADMINS | {"manager"}
AGENTS = MANAGERS | {"agent"}
STAFF = AGENTS | {"viewer"}
CUSTOMER = frozenset({"customer"})
PARTNER = frozenset({"partner"})
CARRIER = frozenset({"carrier"})
# The orchestrator, with a token that it has signed on someone's behalf.
FOR_ADMIN = frozenset({"orchestrator for an admin"})
FOR_CUSTOMER = frozenset({"orchestrator for a customer"})
ORCHESTRATOR = FOR_ADMIN | FOR_CUSTOMER
PUBLIC = STAFF | CUSTOMER | PARTNER | CARRIER | ORCHESTRATOR | {"nobody"}

# Each has the rights of the caller beside it, but over objects of its own.
STRANGERS = {
    "another tenant's admin": "admin",
    "another customer": "customer",
    "another partner": "partner",
    "another carrier": "carrier",
    "orchestrator for another tenant's admin": "orchestrator for an admin",
    "orchestrator for another tenant's customer": "orchestrator for a customer",
}


@dataclass(frozen=True, slots=True)
class Row:
    """A field that is named like one of the world's objects is given that object's ID.

    So is a `{name}` in a path or in a given value.
    """

    let_in: frozenset[str]
    rpc: str | None = None
    routes: tuple[str, ...] = ()
    given: dict[str, object] = field(default_factory=dict)
    answers: str | None = None  # A refusal's reason that only a caller who is let in can get.
    creates: bool = False  # So a stranger is told that the ID is taken, and no more.
    spans_tenants: bool = False  # For the orchestrator's own chores.

    def __str__(self) -> str:
        return self.rpc or self.routes[0]


def rpc(name: str, let_in: frozenset[str], /, *routes: str, **given: Any) -> Row:
    flags = {
        flag: given.pop(flag) for flag in given.keys() & {"answers", "creates", "spans_tenants"}
    }
    return Row(let_in, name, routes, given, **flags)


def page(route: str, let_in: frozenset[str], /, **given: object) -> Row:
    return Row(let_in, None, (route,), given)
