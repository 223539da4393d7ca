"""Expecting a call to be refused."""

from contextlib import AbstractContextManager

import pytest

from servicekit.errors import ServiceError


def refused(reason: str) -> AbstractContextManager[pytest.ExceptionInfo[ServiceError]]:
    return pytest.raises(ServiceError, check=lambda refusal: refusal.reason == reason)
