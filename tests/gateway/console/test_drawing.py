"""The console's pure parts: charts, figures and words."""

import re
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from coverline.application.v1 import application_pb2
from coverline.orchestrator.v1 import desk_pb2, orchestrator_pb2
from gateway import console
from gateway.console import charts
from gateway.console.formats import Formats
from gateway.console.inbox.queue import values_of
from gateway.console.render import within_console
from servicekit.i18n.translator import translator_for

NOW = datetime(2027, 3, 3, 14, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    ("highest", "least", "top"),
    [(0, 1, 2), (5, 1, 6), (10, 1, 10), (11, 1, 20), (Decimal("0.31"), Decimal("0.01"), "0.4")],
)
def test_a_scale_ends_at_a_round_number(highest, least, top):
    assert charts.scale_top(highest, least) == Decimal(top)


def test_columns_are_in_proportion_and_within_the_plot():
    chart = charts.columns([[0, 10, 20], [0, 5, 1]])
    assert [column.heights for column in chart.columns] == [[0, 0], [50, 25], [100, 5]]
    assert 0 < chart.columns[0].x < chart.columns[-1].x + chart.columns[-1].width < 100


def test_a_moment_is_on_the_readers_own_day():
    formats = Formats(Locale("en"), ZoneInfo("Asia/Seoul"), NOW)
    assert formats.brief(NOW).split() == ["11:30", "PM"]
    assert formats.brief(NOW + timedelta(hours=1)).split() == ["Mar", "4", "·", "12:30", "AM"]
    assert formats.since(NOW + timedelta(seconds=5)) == "<1 min"
    assert formats.since(NOW - timedelta(seconds=86)) == "1 min"
    assert formats.since(NOW - timedelta(minutes=90)) == "90 min"
    assert [formats.dollars(cost) for cost in ("", "0.00042", "1234.5")] == [
        "$0.00",
        "$0.0004",
        "$1,234.50",
    ]


@pytest.mark.parametrize(
    "address", ["//example.com", "https://example.com/console", "/console/../s/x", "/consoles", ""]
)
def test_no_redirect_leaves_the_console(address):
    assert within_console(address) == "/console"
    assert within_console("/console/api-keys?q=a%20b") == "/console/api-keys?q=a%20b"


@pytest.mark.parametrize(
    ("kind", "enum"),
    [
        ("inboxes", orchestrator_pb2.Inbox),
        ("statuses", orchestrator_pb2.SessionStatus),
        ("stages", orchestrator_pb2.Stage),
        ("waits", orchestrator_pb2.Wait),
        ("reasons", orchestrator_pb2.HandoffReason),
        ("values.sections", desk_pb2.Section),
        ("values.origins", application_pb2.Origin),
        ("withdrawal.statuses", application_pb2.WithdrawalStatus),
        ("offers.statuses", application_pb2.RecommendationStatus),
    ],
)
def test_every_value_of_an_enum_has_its_words(kind, enum):
    wanted = {f"console.{kind}.{value}" for value in values_of(enum.DESCRIPTOR)}
    assert wanted - translator_for("en").phrases.keys() == set()


def test_every_phrase_that_a_template_names_exists():
    templates = Path(console.__file__).parent.glob("templates/**/*.html")
    named = {
        f"console.{key}"
        for template in templates
        for key in re.findall(r"""\bc\(["']([\w.]+)["'][,)]""", template.read_text())
    }
    assert len(named) > 100
    assert named - {key.removesuffix(".other") for key in translator_for("en").phrases} == set()
