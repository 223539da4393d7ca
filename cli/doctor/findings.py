"""Runs a check, which returns what it found or raises what is wrong."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import NamedTuple

from cli.failure import Failure
from servicekit.errors import Misconfigured

Check = Callable[[], Awaitable[str]]

_TIMEOUT_SECONDS = 30


class Caution(Exception):
    """It works, but an operator would want to know."""


class Verdict(StrEnum):
    OK = "ok"
    WARN = "warn"
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


async def run_check(subject: str, check: Check) -> Finding:
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            return Finding(Verdict.OK, subject, await check())
    except Caution as caution:
        return Finding(Verdict.WARN, subject, str(caution))
    except (Failure, Misconfigured) as failure:
        return Finding(Verdict.FAIL, subject, str(failure))
    except TimeoutError:
        return Finding(
            Verdict.FAIL, subject, "No answer. Does a firewall or network policy stop it?"
        )
    except Exception as error:
        # Each client library has errors of its own, and one check must not hide the others.
        return Finding(Verdict.FAIL, subject, f"{type(error).__name__}: {error}")
