"""A sale file that an earlier release signed. It is never made again: a new format gets another."""

from pathlib import Path

from typer.testing import CliRunner

from application_svc.cases.rules.approval_content import findings
from application_svc.sale_file import summary
from application_svc.sale_file.document import SaleFile
from cli.main import app

# A referred US-AUTO sale of a tier, with two drivers, an incident and both look-ups.
SALE = Path(__file__).parent / "sale_files" / "format-1.json"


def test_it_still_verifies():
    key = SALE.with_suffix(".pub")
    result = CliRunner().invoke(app, ["verify", str(SALE), "--key", str(key)])
    assert result.exit_code == 0, result.output
    assert "1542.00 USD" in result.output


def test_its_summary_has_the_cars_value_and_no_driving_record():
    file = SaleFile.model_validate_json(SALE.read_bytes())
    [section] = findings(file.product, file.lookups)
    shown = [line.name for line in section.lines]
    assert shown == ["vehicle_value", "safety_rating", "theft_risk", "salvage_title"]
    assert summary.render(file, "0" * 16, "ko").startswith(b"%PDF")
