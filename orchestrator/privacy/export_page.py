"""The page with which an export opens: what its JSON files say, for the person to read."""

import json
from collections.abc import Mapping
from datetime import date, datetime
from typing import Any

from babel.dates import format_datetime
from jinja2 import Environment, PackageLoader

from servicekit.types.markets import MARKETS

NAME = "index.html"

# The documents leave out what is empty, so a name that is undefined is shown as nothing.
_JINJA = Environment(
    loader=PackageLoader("orchestrator.privacy"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_of(files: Mapping[str, str]) -> str:
    """In the language in which we last had to do with them. It needs no network and no script."""

    def documents(folder: str) -> list[dict[str, Any]]:
        return [json.loads(text) for path, text in files.items() if path.startswith(folder)]

    parties = sorted(documents("parties/"), key=lambda party: party["create_time"])
    conversations = sorted(documents("conversations/"), key=lambda c: c["session"]["create_time"])
    leads = documents("leads/")
    market = MARKETS[parties[-1]["market"]] if parties else next(iter(MARKETS.values()))
    spoken = [each["lead"] for each in leads] + [each["session"] for each in conversations]
    locale = spoken[-1]["locale"] if spoken else market.locale
    t = market.translator(locale)
    messages = [m for each in leads for m in each["messages"]]
    messages += [notice for notices in documents("notices/") for notice in notices]

    def when(moment: str) -> str:
        return format_datetime(datetime.fromisoformat(moment), "medium", market.zone, t.locale)

    return _JINJA.get_template(NAME).render(
        locale=locale,
        t=t,
        say=lambda key, **values: t(f"export.{key}", **values),
        when=when,
        day=lambda written: t.value(date.fromisoformat(written)),
        zone=market.zone.key,
        person=json.loads(files["person.json"]),
        parties=parties,
        conversations=conversations,
        leads=[each["lead"] for each in leads],
        sent=sorted((m for m in messages if m["send_time"]), key=lambda m: m["send_time"]),
        files=sorted(files),
    )
