"""Looks at many pages in one tab, each on a desktop and on a phone in dark colours."""

from itertools import cycle

from playwright.async_api import Page

from tests.harness.axe import violations
from tests.harness.browser import DESKTOP, PHONE

_FAULTS = r"""() => {
    for (const details of document.querySelectorAll("details:not(.menu)")) details.open = true;
    const isSplit = (node, { index, 0: amount }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + amount.length);
        return new Set([...range.getClientRects()].map(line => line.top)).size > 1;
    };
    const split = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; node = texts.nextNode();) {
        const amounts = [...node.data.matchAll(/[$₩][\d,.]*\d|\d[\d,.]*(?= USD)/g)];
        split.push(...amounts.filter(each => isSplit(node, each)).map(([amount]) => amount));
    }
    return [
        split.length && `an amount is split across lines: ${split}`,
        document.getElementById("injected") && "markup was not kept as text",
        document.documentElement.scrollWidth > innerWidth && "it scrolls sideways",
        document.querySelectorAll("h1").length !== 1 && "it has no single main heading",
    ].filter(Boolean);
}"""

# Most of a page's cost is in starting axe-core in a new window. So a page whose scripts have
# been seen to run takes the place of the last one, in the same window and under the same policy.
_REPLACE = """async ([address, tried]) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    const scripts = [...fresh.scripts].map(script => script.outerHTML);
    const untried = scripts.filter(script => !tried.includes(script));
    if (untried.length) return untried;

    const loads = [...fresh.querySelectorAll("[rel=stylesheet]")].map(link =>
        new Promise((onload, onerror) => Object.assign(link, { onload, onerror })));
    document.documentElement.replaceWith(fresh.documentElement);
    await Promise.all(loads);
    return [];
}"""


async def faults(page: Page) -> list[str]:
    return await page.evaluate(_FAULTS) + await violations(page)


async def sweep(page: Page, addresses: list[str]) -> dict[str, tuple[str, list[str]]]:
    """The text and the faults of each. `page` must be on a desktop."""
    # Each page is first seen on the device that the last one ended on.
    devices = cycle([(PHONE, "dark"), (DESKTOP, "light")])
    seen, tried = {}, []
    await page.goto("/console/account")
    for address in addresses:
        if untried := await page.evaluate(_REPLACE, [address, tried]):
            tried += untried
            await page.goto(address)
        found = await faults(page)
        viewport, colours = next(devices)
        await page.set_viewport_size(viewport)
        await page.emulate_media(color_scheme=colours)
        seen[address] = await page.locator("main").inner_text(), found + await faults(page)
        if untried:  # Its scripts must not go on running over the next page.
            await page.goto("/console/account")
    return seen
