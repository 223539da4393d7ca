"""Who may call an RPC. Each handler names its policy with `@rpc(...)`."""

from collections.abc import Callable
from dataclasses import replace

from servicekit.auth.tokens import STAFF, Caller, Role

Policy = Callable[[Caller], bool]


def roles(*allowed: Role) -> Policy:
    """Lets in those who call with their own token, and not the orchestrator on their behalf."""
    return lambda caller: caller.role in allowed and not caller.via_orchestrator


admins = roles(Role.ADMIN)
managers = roles(Role.ADMIN, Role.MANAGER)
agents = roles(Role.ADMIN, Role.MANAGER, Role.AGENT)
staff = roles(*STAFF)
customers = roles(Role.CUSTOMER)
participants = roles(Role.ADMIN, Role.MANAGER, Role.AGENT, Role.CUSTOMER)
anyone = roles(*STAFF, Role.CUSTOMER)  # Of the tenant's own people.
partners = roles(Role.PARTNER)
carriers = roles(Role.CARRIER)


def either(*policies: Policy) -> Policy:
    return lambda caller: any(policy(caller) for policy in policies)


managers_or_carriers = either(managers, carriers)


def orchestrator_for(policy: Policy) -> Policy:
    """Lets in the orchestrator, when it acts for someone whom `policy` would let in."""
    return lambda caller: (
        caller.via_orchestrator and policy(replace(caller, via_orchestrator=False))
    )


def orchestrator_only(caller: Caller) -> bool:
    return caller.via_orchestrator


def staff_or_orchestrator(caller: Caller) -> bool:
    return caller.via_orchestrator or caller.role in STAFF
