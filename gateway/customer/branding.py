"""A brand's logo and colours, as files, since a page's policy allows no inline style."""

from typing import Annotated
from uuid import UUID
from zlib import crc32

from fastapi import APIRouter, Path, Request, Response

from servicekit.errors import not_found
from servicekit.types.brand import Brand, TenantBrand
from servicekit.types.palette import Palette, ink_on, palette_of

router = APIRouter(prefix="/brand", include_in_schema=False)

# Of each scheme's two grounds in base.css, the one on which text is harder to read.
_LIGHT, _DARK = "#f5f5f1", "#1b2422"
# Text takes a shade of the colour that can be read. What is filled takes the colour itself.
_THEME = """\
.branded {{ {light} }}
@media (prefers-color-scheme: dark) {{ .branded {{ {dark} }} }}
.branded .masthead {{ box-shadow: inset 0 3px {color}; }}
.branded :is(.button:not(.secondary), .arrow:not(.news), .from-customer .bubble) {{
  border-color: var(--brand);
  background: {color};
  color: {ink};
}}
.branded :is(.button:not(.secondary), .arrow:not(.news)):hover {{
  background: var(--brand-strong);
  color: var(--on-brand);
}}
"""


def logo_path(owner: TenantBrand) -> str | None:
    return f"/brand/logos/{owner.tenant_id}.png" if owner.brand.logo else None


def theme_path(brand: Brand) -> str | None:
    return brand.color and f"/brand/themes/{brand.color.removeprefix('#')}.css"


@router.get("/logos/{tenant_id:uuid}.png")
async def logo(request: Request, tenant_id: UUID) -> Response:
    if not (png := (await request.app.state.sites.of_tenant(str(tenant_id))).brand.logo):
        raise not_found("logo")
    return _file(request, png, "image/png")


@router.get("/themes/{digits}.css")
async def theme(
    request: Request, digits: Annotated[str, Path(pattern="^[0-9a-f]{6}$")]
) -> Response:
    color = f"#{digits}"
    light, dark = (_variables(palette_of(color, ground)) for ground in (_LIGHT, _DARK))
    css = _THEME.format(light=light, dark=dark, color=color, ink=ink_on(color))
    return _file(request, css.encode(), "text/css")


def _variables(palette: Palette) -> str:
    text, strong, on_text, tint = palette
    return f"--brand: {text}; --brand-strong: {strong}; --on-brand: {on_text}; --tint: {tint};"


def _file(request: Request, content: bytes, media_type: str) -> Response:
    headers = {"ETag": f'"{crc32(content):x}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(None, 304, headers)
    return Response(content, 200, headers, media_type)
