import pytest

from tests.way_back.inbox import send_notices


@pytest.fixture(autouse=True)
def _notices(monkeypatch):
    send_notices(monkeypatch)
