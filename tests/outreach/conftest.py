import pytest

from orchestrator.sessions import runner


@pytest.fixture(autouse=True)
def quick_sweeps(monkeypatch):
    """Or each message would wait up to a second to be found due."""
    monkeypatch.setattr(runner, "_SWEEP_SECONDS", 0.1)
