"""A person's export opens with a page that they can read."""

from playwright.async_api import expect

from tests.harness.axe import violations
from tests.privacy.people import Office, Someone


async def test_it_has_their_details_consents_and_conversation_as_text(stack, new_page):
    dana, office = Someone(stack, full_name="Dana <i>Lee</i>"), Office(stack)
    sold = await dana.visit(None)
    listed = {name: dana.details[name] for name in ("full_name", "email")}
    await office.post("/leads", **listed, market="US", company="Acme & Sons")
    files = await office.files(await office.export(email=dana.details["email"]))
    assert next(iter(files)) == "index.html"

    page = await new_page()
    await page.set_content(files["index.html"])
    for words in (
        "Dana <i>Lee</i>",
        "April 12, 1985",
        "Yes · Use of your details",
        "Going to Japan March 3-10",
        "$144.00",
        "Acme & Sons",
        f"sale-files/{sold.session_id}-1.json",
    ):
        await expect(page.get_by_role("main")).to_contain_text(words)
    assert await violations(page) == []
