"""The manual's links lead somewhere, and it leaves out no page, setting or area of the API."""

import re

from tests.harness.manual import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links(page):
    """Each link within the repository, as its file and its anchor."""
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    known = {page: anchors(page) for page in PAGES}
    assert [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in known[target])
    ] == []


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links(ROOT / "README.md")}
    assert {page.name for page in set(PAGES[1:]) - listed if page.parent.name != "grpc"} == set()


def test_every_page_that_the_source_names_exists():
    folders = [
        *(each.parent for each in ROOT.glob("*/__init__.py")),
        ROOT / "protos",
        ROOT / "deploy",
    ]
    named = {
        page
        for folder in folders
        for file in folder.rglob("*")
        if file.suffix in {".py", ".proto", ".yaml"}
        for page in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text())
    }
    assert "docs/products.md" in named
    assert {page for page in named if not (ROOT / page).exists()} == set()


async def test_every_setting_is_listed(stack):
    settings = {
        name.upper()
        for service in stack.settings.__slots__
        for name in type(getattr(stack.settings, service)).model_fields
    }
    assert settings - set(re.findall(r"`(\w+)`", prose(ROOT / "docs/settings.md"))) == set()


async def test_every_area_of_the_api_is_listed(stack):
    paths = (await stack.http.get("/openapi.json")).json()["paths"]
    areas = {path.removeprefix("/api").split("/")[1].partition(".")[0] for path in paths}
    listed = re.findall(r"[` ](?:/api)?/([\w-]+)", prose(ROOT / "docs/http-api.md"))
    assert areas - set(listed) == set()
