"""The console's catalog pages, in Chromium."""

import io
import zipfile
from pathlib import PurePosixPath

from playwright.async_api import expect

from gateway.console.request_context import COOKIE
from servicekit.auth.tokens import Role
from servicekit.zip_files import zip_of
from tests.application.cases import confirmed
from tests.catalog.insurers import DEARER_TRIPS, edited
from tests.harness.axe import violations
from tests.harness.browser import DESKTOP
from tests.identity.staffing import hire


async def signed_in(insurer, new_page, role, device=None, **who):
    member = await hire(insurer.stack, role, tenant=insurer.tenant_id, **who)
    page = await new_page(**{"viewport": DESKTOP} | (device or {}))
    cookie = {"name": COOKIE, "value": member.secret, "url": insurer.stack.url}
    await page.context.add_cookies([cookie])
    await page.goto("/console/catalog/draft")
    return page


async def upload(page, files):
    """A browser sends no folders, so files that share a name go in a zip."""
    if len({PurePosixPath(name).name for name in files}) < len(files):
        files = {"files.zip": zip_of(files.items())}
    chosen = [
        {"name": PurePosixPath(name).name, "mimeType": "text/plain", "buffer": content}
        for name, content in files.items()
    ]
    await page.locator("#files").set_input_files(chosen)
    await page.locator("main form button").last.click()


async def test_a_manager_checks_rehearses_publishes_and_retires(stack, insurer, new_page):
    await confirmed(stack, tenant_id=insurer.tenant_id)
    page = await signed_in(insurer, new_page, Role.MANAGER)
    await upload(page, edited("US-TRAVEL", ("[trip_cost, rate]", "[trip_cost, <b>rate</b>]")))
    await expect(page.get_by_role("alert")).to_contain_text("rating.share: '<b>rate</b>' is not")

    await upload(page, edited("US-TRAVEL", *DEARER_TRIPS))
    await expect(page.get_by_role("row", name="rating.rate.table.0")).to_contain_text("7%")
    await page.get_by_role("button", name="Rehearse").click()
    await expect(page.locator("#rehearsal tbody")).to_contain_text("$168.00")
    assert await violations(page) == []

    await page.get_by_label("First day").fill("2020-01-01")
    await page.get_by_role("button", name="Publish US-TRAVEL").click()
    await expect(page.get_by_role("alert")).to_contain_text("Must not be before")
    await page.get_by_label("First day").fill("")
    await page.get_by_role("button", name="Publish US-TRAVEL").click()
    await page.get_by_role("link", name="US-TRAVEL").click()
    await expect(page.get_by_role("row", name="In force")).to_contain_text("Mina Park")
    await page.get_by_role("button", name="Take US-TRAVEL off sale").click()
    await expect(page.get_by_role("row", name="Off sale")).to_be_visible()
    assert await insurer.history("US-TRAVEL") == [
        (3, "RETIRED"),
        (2, "SUPERSEDED"),
        (1, "SUPERSEDED"),
    ]

    await page.goto("/console/catalog/draft")
    await upload(page, edited("US-TRAVEL"))
    await expect(page.get_by_role("heading", name="US-TRAVEL")).to_contain_text("from version 2")
    await expect(page.get_by_text("Publishing puts it back on sale.")).to_be_visible()


async def test_a_viewer_can_download_and_check_a_zip_but_not_publish(insurer, new_page):
    page = await signed_in(insurer, new_page, Role.VIEWER, locale="ko")
    download = await (await page.request.get("/console/catalog/US-AUTO/1.zip")).body()
    large = io.BytesIO()
    with zipfile.ZipFile(large, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("rates.csv", b"0" * 5_000_000)
    for files, cause in [
        ({"rates.numbers": b"PK"}, "CSV UTF-8"),
        ({"cut.zip": download[:100]}, "열 수 없습니다"),
        ({"large.zip": large.getvalue()}, "4MB를 넘거나"),
    ]:
        await upload(page, files)
        await expect(page.get_by_role("alert")).to_contain_text(cause)
    await upload(page, {"US-AUTO-1.zip": download})
    await expect(page.get_by_role("heading", name="US-AUTO")).to_contain_text("변경 없음")
    await page.goto("/console/catalog/draft")
    await upload(page, edited("US-TRAVEL", *DEARER_TRIPS))
    await expect(page.get_by_text("매니저나 관리자만 게시할 수 있습니다.")).to_be_visible()
