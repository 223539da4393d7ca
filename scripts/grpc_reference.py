"""Writes the gRPC reference into a folder: from the protos' comments and the handlers' policies."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any
from uuid import uuid4

from google.protobuf.descriptor_pb2 import FieldDescriptorProto

from scripts.proto_comments import Commented, commented_protos
from servicekit.auth.policies import Policy
from servicekit.auth.scopes import Scope, reaches
from servicekit.auth.tokens import Caller, Role

_SERVERS = ("orchestrator", "identity_svc", "catalog_svc", "application_svc")
_RANKS = (Role.VIEWER, Role.AGENT, Role.MANAGER, Role.ADMIN)
_MARK = "<!-- Written by `make stubs`. Edit the protos instead. -->"
_INTRODUCTION = """\
# gRPC reference

Every service, method and message. [Integrating](../integrating.md) shows how to call them.

A method's **callers** come from the check that its server makes first, and it may refuse more for
reasons of its own. A [staff role](../access.md) stands for those above it too: viewer, agent,
manager, admin. "Customer" is a session's own token, "partner" and "carrier" are those businesses'
keys, and "orchestrator" is Coverline calling itself.
An API key that is kept to some areas needs the method's **scope**; where that is "none", only a
key with no such limit will do."""

Policies = dict[str, Policy | None]  # By method. A public one has None.


def main(folder: Path) -> None:
    packages = defaultdict(list)
    for file in commented_protos():
        packages[file.part.package].append(file)
    handlers = list(_handlers())
    folder.mkdir(parents=True, exist_ok=True)
    _write(folder / "README.md", _index(packages))
    for package, protos in packages.items():
        _write(folder / _page_of(package), _page(package, protos, handlers))


def _handlers() -> Iterator[Policies]:
    for server in _SERVERS:
        import_module(f"{server}.bootstrap")
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] in {*_SERVERS, "servicekit"}:
            for kind in vars(module).values():
                if isinstance(kind, type) and kind.__module__ == name:
                    marked = (m for m in vars(kind).values() if hasattr(m, "policy"))
                    yield {method.__name__: method.policy for method in marked}


def _index(packages: dict[str, list[Commented]]) -> Iterator[str]:
    yield _INTRODUCTION
    for package, protos in packages.items():
        yield f"## [{package}]({_page_of(package)})"
        rows = [
            (_link(f"{package}.{service.name}"), service.comment.partition("\n\n")[0])
            for proto in protos
            for service in proto.each("service")
        ]
        yield _table(("Service", "For"), rows)


def _page(package: str, protos: list[Commented], handlers: list[Policies]) -> Iterator[str]:
    yield f"# {package}"
    yield "[The index](README.md) says how to read the callers and the scopes."
    for proto in protos:
        for service in proto.each("service"):
            yield f"## {service.name}"
            yield service.comment
            yield f"From [{Path(proto.name).name}](../../protos/{proto.name})."
            yield _methods(package, service, handlers)
    for heading, field, table in (
        ("Messages", "message_type", _fields),
        ("Enums", "enum_type", _values),
    ):
        yield f"## {heading}"
        for kind in sorted((k for p in protos for k in p.each(field)), key=lambda k: k.name):
            yield from (f"### {kind.name}", kind.comment, table(kind))


def _methods(package: str, service: Commented, handlers: list[Policies]) -> str:
    methods = service.each("method")
    policies = max(handlers, key=lambda each: len(each.keys() & {m.name for m in methods}))
    rows = []
    for method in methods:
        rpc = method.part
        takes = "stream of " * rpc.client_streaming + _link(rpc.input_type)
        gives = "stream of " * rpc.server_streaming + _link(rpc.output_type)
        # The stubs of a new method are made before its handler can be written.
        callers = _callers(policies[method.name]) if method.name in policies else "No handler"
        scope = _scope(f"{package}.{service.name}.{method.name}")
        rows.append((f"**{method.name}**<br>{takes} → {gives}", callers, scope, method.comment))
    return _table(("Method", "Callers", "Scope", "Does"), rows)


def _callers(policy: Policy | None) -> str:
    if policy is None:
        return "Needs no token"
    own = [role for role in Role if policy(Caller(uuid4(), role, uuid4()))]
    staff = [role for role in _RANKS if role in own]
    assert tuple(staff) == _RANKS[len(_RANKS) - len(staff) :], "a role can do all that a lower can"
    is_internal = any(policy(Caller(uuid4(), r, uuid4(), via_orchestrator=True)) for r in Role)
    others = [role.lower() for role in own if role not in staff] + ["orchestrator"] * is_internal
    return ", ".join([*staff[:1], *others]).capitalize()


def _scope(method: str) -> str:
    scopes = [scope for scope in Scope if reaches(frozenset({scope}), method)]
    return "any" if len(scopes) == len(Scope) else ", ".join(f"`{s}`" for s in scopes) or "none"


def _fields(message: Commented) -> str:
    entries = {entry.name: entry for entry in message.part.nested_type}
    assert all(entry.options.map_entry for entry in entries.values()), "no message is nested"
    rows = []
    for each in message.each("field"):
        field = each.part
        if entry := entries.get(field.type_name.rpartition(".")[2]):
            kind = "map of {} to {}".format(*map(_type, entry.field))
        elif field.label == FieldDescriptorProto.LABEL_REPEATED:
            kind = f"list of {_type(field)}"
        elif field.proto3_optional:
            kind = f"optional {_type(field)}"
        elif field.HasField("oneof_index"):
            kind = f"{_type(field)}, one of `{message.part.oneof_decl[field.oneof_index].name}`"
        else:
            kind = _type(field)
        rows.append((f"`{field.name}`", kind, each.comment))
    return _table(("Field", "Type", "Holds"), rows)


def _values(enum: Commented) -> str:
    named = [
        (f"`{value.name}`", value.comment) for value in enum.each("value") if value.part.number
    ]
    return _table(("Value", "Means"), named)


def _type(field: Any) -> str:
    scalar = FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    return _link(field.type_name) if field.type_name else scalar


def _link(full_name: str) -> str:
    package, _, name = full_name.removeprefix(".").rpartition(".")
    is_ours = package.startswith("coverline.")
    return f"[{name}]({_page_of(package)}#{name.lower()})" if is_ours else f"{package}.{name}"


def _page_of(package: str) -> str:
    return f"{package.split('.')[1]}.md"


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = (
        "| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) + " |"
        for row in (headings, ["---"] * len(headings), *rows)
    )
    return "\n".join(lines) if rows else ""


def _write(path: Path, blocks: Iterable[str]) -> None:
    path.write_text("\n\n".join([_MARK, *filter(None, blocks)]) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
