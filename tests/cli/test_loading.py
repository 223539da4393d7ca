"""What a command imports is most of what it costs."""

import subprocess
import sys

import pytest

DOCTOR = """
import sys
import cli.main, cli.doctor.command
from cli.services import BACKENDS, Service, module_of, settings_of

[settings_of(service) for service in Service], [module_of(each, "tables") for each in BACKENDS]
print(*sys.modules)
"""


@pytest.mark.system
def test_doctor_reads_settings_and_tables_without_loading_the_services():
    loaded = subprocess.check_output([sys.executable, "-c", DOCTOR], text=True).split()

    assert "orchestrator.tables" in loaded
    assert not {"langgraph", "fastapi", "alembic", "reportlab"} & set(loaded)
