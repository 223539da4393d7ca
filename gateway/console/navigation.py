"""Who is signed in, and the parts of the console that their role opens."""

from typing import NamedTuple

from servicekit.auth.tokens import Role
from servicekit.types.record import Record


class Section(NamedTuple):
    name: str
    path: str
    least_role: Role
    parts: tuple[str, ...] = ()  # Lists that share it, each at /console/<part>.


_SECTIONS = (
    Section("inbox", "/console", Role.VIEWER),
    Section("approvals", "/console/approvals", Role.VIEWER),
    Section("follow_up", "/console/leads", Role.VIEWER, ("leads", "runs", "messages", "reports")),
    Section("dashboard", "/console/dashboard", Role.VIEWER),
    Section("catalog", "/console/catalog", Role.VIEWER),
    Section("models", "/console/models", Role.VIEWER),
    Section("staff", "/console/staff", Role.ADMIN),
    Section("setup", "/console/brand", Role.ADMIN, ("brand", "partners")),
    Section("api", "/console/api-keys", Role.ADMIN, ("api-keys", "webhooks")),
    Section("people", "/console/people", Role.MANAGER),
    Section("audit", "/console/audit", Role.MANAGER),
)


class Member(Record):
    actor_id: str
    name: str
    email: str
    role: Role
    locale: str
    has_password: bool
    has_second_factor: bool

    def at_least(self, role: str) -> bool:
        return self.role.includes(Role(role))

    @property
    def sections(self) -> list[Section]:
        return [section for section in _SECTIONS if self.at_least(section.least_role)]


def section_of(path: str) -> Section | None:
    """A session is opened from the inbox, whose own path is the start of every other."""
    area = path.removeprefix("/console").removeprefix("/").partition("/")[0]
    if area in {"", "sessions", "queue"}:
        return _SECTIONS[0]
    found = (each for each in _SECTIONS if each.path == f"/console/{area}" or area in each.parts)
    return next(found, None)
