"""Changing a product in the console, in Chromium."""

import csv
import io

import pytest
from playwright.async_api import expect

from gateway.console.catalog.table_grid import TableGrid
from gateway.console.catalog.uploads import UnusableUpload
from gateway.console.catalog.working_copy import WorkingCopy
from servicekit.auth.tokens import Role
from tests.application.cases import confirmed
from tests.catalog.insurers import DEARER_TRIPS, edited
from tests.catalog.test_console import signed_in
from tests.catalog.test_table_layouts import workbook
from tests.harness.axe import violations

AGES = "tables/us-auto-age.csv"


async def press(page, name):
    async with page.expect_navigation():
        await page.get_by_role("button", name=name, exact=True).click()


async def retype(page, old, new):
    text = await page.locator("#text").input_value()
    assert old in text
    await page.locator("#text").fill(text.replace(old, new))


async def editing(insurer, new_page, code, **options):
    page = await signed_in(insurer, new_page, Role.MANAGER, options)
    await page.goto(f"/console/catalog/{code}")
    await page.get_by_role("link", name="Edit", exact=True).click()
    return page


async def exported(insurer, code, version=0):
    found = await insurer("ExportVersion", code=code, version=version)
    return {file["path"]: file["content"] for file in found["files"]}


async def test_a_rate_is_edited_rehearsed_published_and_restored_with_no_script(
    stack, insurer, new_page
):
    await confirmed(stack, tenant_id=insurer.tenant_id)
    page = await editing(insurer, new_page, "US-TRAVEL", java_script_enabled=False)
    await retype(page, "  0: 6%", "  0: 7 per cent")
    await press(page, "parts/us.yaml")
    await retype(page, "Example Harbor", "</textarea> Harbor")
    await press(page, "Compare")
    await expect(page.get_by_role("alert")).to_contain_text("0: 7 per cent")
    await retype(page, "7 per cent", "7%")
    await press(page, "Compare")

    await expect(page.get_by_role("row", name="rating.rate.table.0")).to_contain_text("7%")
    await expect(page.get_by_role("row", name="insurer.en")).to_contain_text("</textarea> Harbor")
    await expect(page.locator("#examples")).to_contain_text("but gets a premium of 168.00 USD")
    await expect(page.get_by_role("button", name="Publish US-TRAVEL")).to_have_count(0)
    await press(page, "Rehearse")
    await expect(page.locator("#rehearsal tbody")).to_contain_text("$168.00")
    await press(page, "Update their premiums")
    await press(page, "Publish US-TRAVEL")
    wanted = edited("US-TRAVEL", *DEARER_TRIPS, ("Example Harbor", "</textarea> Harbor"))
    assert await exported(insurer, "US-TRAVEL") == wanted

    await page.get_by_role("link", name="US-TRAVEL").click()
    await page.get_by_role("link", name="Restore version 1").click()
    await expect(page.get_by_role("row", name="rating.rate.table.0")).to_contain_text("6%")
    await press(page, "Publish US-TRAVEL")
    assert await exported(insurer, "US-TRAVEL", 3) == edited("US-TRAVEL")


@pytest.mark.system
async def test_a_table_is_edited_cell_by_cell_and_nothing_is_lost_on_an_error(insurer, new_page):
    page = await editing(insurer, new_page, "US-AUTO")
    assert await violations(page) == []
    await press(page, AGES)
    await page.get_by_label("Row 7, Age to").fill("84")
    await page.get_by_label("Row 8, Age from").fill("86")
    await page.get_by_label("Row 8, Factor").fill("1.60")
    await page.locator("#files").set_input_files(
        {"name": "rates.pdf", "mimeType": "text/plain", "buffer": b"%PDF"}
    )
    await press(page, "Upload and compare")
    await expect(page.get_by_role("alert")).to_contain_text("Only YAML, CSV, xlsx and zip")
    await expect(page.get_by_label("Row 8, Factor")).to_have_value("1.60")

    await press(page, "Compare")
    await expect(page.get_by_role("alert")).to_contain_text("The next band must start at 85")
    assert await violations(page) == []
    await page.get_by_label("Row 8, Age from").fill("85")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("row", name="table.85+")).to_contain_text("1.60")
    assert await violations(page) == []


@pytest.mark.system
async def test_a_workbook_is_uploaded_over_a_table_of_the_version_in_force(insurer, new_page):
    page = await signed_in(insurer, new_page, Role.MANAGER)
    await page.goto("/console/catalog/US-AUTO")
    assert await violations(page) == []
    rows = list(csv.reader(io.StringIO(edited("US-AUTO")[AGES].decode().replace("1.35", "1.45"))))
    chosen = {"mimeType": "application/octet-stream", "buffer": workbook(Ages=rows)}
    await page.locator("#files").set_input_files(chosen | {"name": "us-auto-age.xlsx"})
    await press(page, "Upload and compare")
    await expect(page.get_by_role("row", name="table.75+")).to_contain_text("1.45")
    await press(page, "Publish US-AUTO")
    assert (await exported(insurer, "US-AUTO"))["tables/us-auto-age.xlsx"] == chosen["buffer"]

    await page.get_by_role("link", name="US-AUTO").click()
    await page.locator("#files").set_input_files(chosen | {"name": "ages (1).xlsx"})
    await press(page, "Upload and compare")
    await expect(page.get_by_role("status")).to_contain_text("Nothing reads it")


@pytest.mark.system
async def test_an_editor_is_told_of_a_version_that_was_published_meanwhile(insurer, new_page):
    page = await editing(insurer, new_page, "US-TRAVEL")
    await retype(page, "Trip Protection", "Journey Cover")
    await press(page, "Compare")
    await insurer.publish(edited("US-TRAVEL", *DEARER_TRIPS))

    await press(page, "Publish US-TRAVEL")
    await expect(page.get_by_text("published version 2 of US-TRAVEL while")).to_be_visible()
    await expect(page.get_by_role("row", name="rating.rate.table.0")).to_contain_text("7%")
    await press(page, "Edit the files")
    await press(page, "Compare")
    await press(page, "Publish US-TRAVEL")
    await expect(page.get_by_role("alert")).to_contain_text("Tick the box")
    assert len(await insurer.history("US-TRAVEL")) == 2
    assert await violations(page) == []

    await page.get_by_label("Replace what was published").check()
    await press(page, "Publish US-TRAVEL")
    assert (await insurer.history("US-TRAVEL"))[0] == (3, "CURRENT")


def test_a_file_that_was_only_looked_at_keeps_its_bytes_and_an_edited_one_its_form():
    saved = "\ufeffAges\r\n\r\nAge;Factor\r\n0-9;1,5\r\n10+;1\r\n".encode()
    copy = WorkingCopy({"age.csv": saved})
    copy.edit("age.csv", {"cell.4.1": "1,5"})
    copy.edit("age.csv", {"text": copy.text("age.csv")})
    assert copy.files == {"age.csv": saved}
    copy.edit("age.csv", {"cell.4.0": "", "cell.4.1": "", "cell.7.0": "a;b", "cell.7.1": "2"})
    assert copy.files["age.csv"].decode() == '\ufeffAges;\n;\nAge;Factor\n10+;1\n"a;b";2\n'
    assert TableGrid.of("Age,Rate\n" + "1,1\n" * 400) is None


def test_an_upload_takes_the_place_that_is_chosen_unless_it_is_of_another_kind():
    copy = WorkingCopy({"p.yaml": b"table: t/age.csv, other: t/mileage.csv", "t/age.csv": b"old"})
    with pytest.raises(UnusableUpload, match="other_kind"):
        copy.put([("2027.csv", b"new")], instead_of="p.yaml")
    with pytest.raises(UnusableUpload, match="which_one"):
        WorkingCopy({"a/p.yaml": b"", "b/p.yaml": b""}).put([("p.yaml", b"new")])
    assert copy.put([("2027.xlsx", b"new")], instead_of="t/age.csv") == []
    assert copy.files == {
        "p.yaml": b"table: t/age.xlsx, other: t/mileage.csv",
        "t/age.xlsx": b"new",
    }
