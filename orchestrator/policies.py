"""Who may call the orchestrator. Its own tokens are for other services, and open nothing here."""

from servicekit.auth import Policy, Role


def _roles(*roles: Role) -> Policy:
    return lambda caller: caller.role in roles and not caller.via_orchestrator


anyone = _roles(*Role)
customers = _roles(Role.CUSTOMER)
staff = _roles(Role.ADMIN, Role.MANAGER, Role.AGENT, Role.VIEWER)
agents = _roles(Role.ADMIN, Role.MANAGER, Role.AGENT)
participants = _roles(Role.ADMIN, Role.MANAGER, Role.AGENT, Role.CUSTOMER)
admins = _roles(Role.ADMIN)
