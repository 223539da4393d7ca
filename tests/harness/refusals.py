"""Expecting a call to be refused."""

from contextlib import AbstractContextManager

import pytest

from servicekit.errors import Refusal


def refused(reason: str) -> AbstractContextManager[pytest.ExceptionInfo[Refusal]]:
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason == reason)
