"""What axe-core finds against WCAG 2.2 AA on the page that is showing."""

from functools import cache
from pathlib import Path

from playwright.async_api import Page

_SCRIPT = Path(__file__).parents[2] / ".cache" / "axe.min.js"
_OPTIONS = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
    # It would fetch the style sheets again, and only rules that are not run here read them.
    "preload": False,
}
_RUN = """async options => {
    // A colour that is still fading in is not the one that a person reads.
    for (const animation of document.getAnimations()) {
        if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
    const { violations } = await axe.run(document, options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(node => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


async def violations(page: Page) -> list[str]:
    # The debugger evaluates it, so the page's own CSP stays in force.
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_source())
    return await page.evaluate(_RUN, _OPTIONS)


@cache
def _source() -> str:
    assert _SCRIPT.exists(), "These tests need axe-core. Run: make .cache/axe.min.js"
    return _SCRIPT.read_text()
