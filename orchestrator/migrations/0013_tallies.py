"""The dashboard's running sums of sessions and model calls."""

from servicekit.migrate.steps import create_tally

revision = "0013"
down_revision = "0012"

_DAY = "({row}.create_time AT TIME ZONE 'UTC')::date"
_OF_SESSION = f"{{row}}.tenant_id, {_DAY}, {{row}}.market"
_OF_CALL = f"""
    {{row}}.tenant_id, {_DAY},
    coalesce((SELECT s.market FROM orchestration.sessions s WHERE s.id = {{row}}.thread_id), '')
"""


def upgrade() -> None:
    create_tally(
        "session_tallies",
        "sessions",
        keys={
            "price_first": "boolean",
            "furthest_stage": "text",
            "past_handoffs": "text[]",
            "is_submitted": "boolean",
        },
        sums={"sessions": "integer"},
        each=f"""
            SELECT {_OF_SESSION}, {{row}}.price_first, {{row}}.furthest_stage,
                {{row}}.past_handoffs, {{row}}.submit_time IS NOT NULL, 1
        """,
    )
    create_tally(
        "submit_tallies",
        "sessions",
        keys={"seconds": "integer", "whole_minutes": "integer"},
        sums={"sessions": "integer"},
        each=f"""
            SELECT {_OF_SESSION}, round(taken), floor(taken / 60), 1
            FROM (
                SELECT least(greatest(
                    date_part('epoch', {{row}}.submit_time - {{row}}.create_time), 0
                ), 2147483647)
            ) AS submitted (taken)
            WHERE {{row}}.submit_time IS NOT NULL
        """,
    )
    create_tally(
        "call_tallies",
        "model_calls",
        keys={},
        sums={"calls": "integer", "fallbacks": "integer", "cost_usd": "numeric"},
        each=f"""
            SELECT {_OF_CALL}, 1,
                (NOT {{row}}.used OR jsonb_array_length({{row}}.attempts) <> 1)::int,
                {{row}}.cost_usd
        """,
    )
    create_tally(
        "attempt_tallies",
        "model_calls",
        keys={"provider": "text", "model": "text"},
        sums={"attempts": "integer", "failures": "integer", "cost_usd": "numeric"},
        each=f"""
            SELECT {_OF_CALL}, coalesce(tried ->> 'provider', ''), coalesce(tried ->> 'model', ''),
                1, ((tried ->> 'outcome' <> 'ANSWERED') IS TRUE)::int,
                coalesce((tried ->> 'cost_usd')::numeric, 0)
            FROM jsonb_array_elements({{row}}.attempts) AS tried
        """,
    )
