"""The dashboard's running sums, by the day in UTC on which a session or a model call began."""

from sqlalchemy import Boolean, Integer, Numeric, Text
from sqlalchemy.dialects.postgresql import ARRAY

from orchestrator.tables import metadata
from servicekit.db.engine import Engine
from servicekit.db.tallies import Tally

sessions = Tally(
    "session_tallies",
    metadata,
    keys={
        "price_first": Boolean(),
        "furthest_stage": Text(),
        "past_handoffs": ARRAY(Text),
        "is_submitted": Boolean(),
    },
    sums={"sessions": Integer()},
)
# By the time to submit: to the nearest second for percentiles, and rounded down for bands.
submissions = Tally(
    "submit_tallies",
    metadata,
    keys={"seconds": Integer(), "whole_minutes": Integer()},
    sums={"sessions": Integer()},
)
# The market of a call that no session made is empty.
calls = Tally(
    "call_tallies",
    metadata,
    keys={},
    sums={"calls": Integer(), "fallbacks": Integer(), "cost_usd": Numeric()},
)
attempts = Tally(
    "attempt_tallies",
    metadata,
    keys={"provider": Text(), "model": Text()},
    sums={"attempts": Integer(), "failures": Integer(), "cost_usd": Numeric()},
)


async def fold(engine: Engine) -> bool:
    """Folds a batch of each tally's changes. Returns whether more may be left."""
    left = [await each.fold(engine) for each in (sessions, submissions, calls, attempts)]
    return any(left)
