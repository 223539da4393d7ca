import pytest

from tests.harness.periodic import hurry


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    """Or each message would wait up to a second to be found due."""
    hurry(monkeypatch, "queue_due", 0.1)
