"""The protos' comments. Descriptors lose them, but the type stubs keep them as docstrings."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any


def comment(owner: Any, member: str | None = None) -> str | None:
    """On a message or an enum, or on one of its fields or values."""
    return _comments(owner.file.name).get((owner.name, member))


@cache
def _comments(proto: str) -> dict[tuple[str, str | None], str]:
    package, _, path = proto.replace(".proto", "_pb2.pyi").partition("/")
    stub = ast.parse(files(package).joinpath(path).read_text("utf-8"))
    return {
        # An enum's values are listed in a class of their own.
        (kind.name.removeprefix("_").removesuffix("EnumTypeWrapper"), member): text
        for kind in stub.body
        if isinstance(kind, ast.ClassDef)
        for member, text in _docstrings(kind)
        if text
    }


def _docstrings(kind: ast.ClassDef) -> Iterator[tuple[str | None, str | None]]:
    yield None, ast.get_docstring(kind)
    for before, node in pairwise(kind.body):
        match before, node:
            case _, ast.FunctionDef(name=name) as function:
                yield name, ast.get_docstring(function)
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(text))):
                yield name, inspect.cleandoc(text)
