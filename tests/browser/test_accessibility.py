"""axe-core on every page and wait, and what a screen reader is told."""

from tests.harness.axe import violations


async def test_axe_reports_a_fault(page):
    await page.goto("/")
    assert await violations(page) == []

    await page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    [found] = await violations(page)
    assert found.startswith("label at input")
