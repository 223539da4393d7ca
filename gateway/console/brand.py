"""Setting the tenant's brand, with a preview of what customers would see."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime

from babel.dates import get_day_names
from fastapi import APIRouter, Response

from coverline.common.v1 import brand_pb2
from coverline.identity.v1 import brands_pb2 as pb
from gateway.console.render import ROOT
from gateway.console.request_context import SignedIn, StaffContext
from gateway.customer.branding import theme_path
from gateway.middleware.limits import UPLOAD
from gateway.middleware.security_headers import CSP, content_policy
from servicekit.errors import ServiceError
from servicekit.i18n import staffed_hours
from servicekit.rpc.convert import decode, encode
from servicekit.types.brand import WEEKDAYS, Brand, time_zones

router = APIRouter(prefix="/brand")

_TYPED = ("name", "legal_name", "color", "support_email", "support_phone", "time_zone", "mail_from")


@router.get("")
async def brand_page(ctx: SignedIn) -> Response:
    return _page(ctx, await _stored(ctx))


@router.post("", openapi_extra=UPLOAD)
async def preview_or_save(ctx: SignedIn) -> Response:
    stored, brands = await _stored(ctx), ctx.clients.brands
    fields = {name: ctx.posted.get(name, "").strip() for name in _TYPED}
    logo = await _logo(ctx)
    given = fields | {"logo": logo, "staffed_hours": _shifts(ctx.posted)}
    try:
        if "save" in ctx.posted:
            change = encode(pb.UpdateBrandRequest, request_id=ctx.request_id, **given)
            await ctx.call(brands.UpdateBrand, change)
            return ctx.redirect(f"{ROOT}/brand", "branding.saved")
        trial = pb.PreviewBrandRequest(brand=encode(brand_pb2.Brand, **given))
        return _page(ctx, decode(Brand, await ctx.call(brands.PreviewBrand, trial)), is_trial=True)
    except ServiceError as error:
        return _page(ctx, stored.but(logo=await _usable(ctx, logo, stored)), error)


async def _stored(ctx: StaffContext) -> Brand:
    return decode(Brand, await ctx.call(ctx.clients.brands.GetBrand, pb.GetBrandRequest()))


async def _logo(ctx: StaffContext) -> bytes:
    """The uploaded logo, or else the one on the page, which the form carries in base64."""
    upload = (await ctx.request.form()).get("logo")
    if upload and not isinstance(upload, str) and (content := await upload.read()):
        return content
    if ctx.posted.get("no_logo") != "true":
        with suppress(ValueError):
            return b64decode(ctx.posted.get("shown", ""))
    return b""


async def _usable(ctx: StaffContext, logo: bytes, stored: Brand) -> bytes:
    """The logo to keep in a form that was refused, which may have been for something else."""
    trial = pb.PreviewBrandRequest(brand=brand_pb2.Brand(name="-", logo=logo))
    try:
        return (await ctx.call(ctx.clients.brands.PreviewBrand, trial)).logo
    except ServiceError:
        return stored.logo


def _shifts(posted: Mapping[str, str]) -> list[dict[str, str]]:
    shifts = [
        {"day": day, **{end: posted.get(f"{day}_{end}", "") for end in ("opens", "closes")}}
        for day in WEEKDAYS
    ]
    return [shift for shift in shifts if shift["opens"] or shift["closes"]]


def _page(
    ctx: StaffContext, brand: Brand, error: ServiceError | None = None, *, is_trial: bool = False
) -> Response:
    fields = [field.partition(".")[0] for field, _ in error.violations] if error else ()
    theirs, day_names = ctx.words.branded(brand), get_day_names(locale=ctx.words.locale)
    response = ctx.render(
        "brand/brand.html",
        error=error,
        field_errors={
            name: ctx.words.phrases.get(f"branding.errors.{name}", "") for name in fields
        },
        brand=brand,
        is_trial=is_trial,
        logo=b64encode(brand.logo).decode(),
        theme=theme_path(brand),
        theirs=theirs,
        hours=staffed_hours.hours_of(theirs),
        when_staffed=staffed_hours.when_to_expect_a_person(theirs, datetime.now(UTC)),
        shifts={shift.day: shift for shift in brand.staffed_hours},
        days={day: day_names[number] for number, day in enumerate(WEEKDAYS)},
        zones={zone: zone.replace("_", " ") for zone in time_zones()},
    )
    response.headers[CSP] = content_policy(images="'self' data:")  # For a logo not yet saved.
    return response
