"""The reference's pages: an index, and one for each area with the schemas that it uses."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup, escape

from gateway.ui.templating import jinja_environment
from servicekit.errors import not_found

router = APIRouter(prefix="/docs", include_in_schema=False)

Json = dict[str, Any]


class Operation(NamedTuple):
    verb: str
    path: str
    about: Json


def _prose(text: str) -> Markup:
    """A description, whose only marks are backticks and the lines of a list."""
    coded = re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text)))
    return Markup(re.sub(r"\n+- ", "<br>", coded))


_JINJA = jinja_environment("gateway.reference")
_JINJA.filters["prose"] = _prose


@router.get("")
async def index(request: Request) -> Response:
    return _page(request.app.openapi(), None)


@router.get("/{area}")
async def area_page(request: Request, area: str) -> Response:
    return _page(request.app.openapi(), area)


def _page(document: Json, area: str | None) -> Response:
    areas: dict[str, list[Operation]] = {}
    for path, operations in document["paths"].items():
        for verb, about in operations.items():
            name = about["tags"][0].replace(" ", "-")
            areas.setdefault(name, []).append(Operation(verb.upper(), path, about))
    if area is not None and area not in areas:
        raise not_found("area")
    used: Json = {}
    _gather(areas.get(area or "", []), document["components"]["schemas"], used)
    html = _JINJA.get_template("reference.html").render(
        info=document["info"], areas=areas, area=area, schemas=dict(sorted(used.items()))
    )
    return HTMLResponse(html)


def _gather(node: object, schemas: Json, used: Json) -> None:
    for name in _references(node):
        if name not in used:
            used[name] = schemas[name]
            _gather(used[name], schemas, used)


def _references(node: object) -> Iterator[str]:
    if isinstance(node, dict) and isinstance(node.get("$ref"), str):
        yield node["$ref"].rpartition("/")[2]
    elif isinstance(node, dict | list | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _references(child)
