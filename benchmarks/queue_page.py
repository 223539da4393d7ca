"""How long the queue's first page takes over HTTP, with 10,000 sessions stored and with 100,000.

Run it on a quiet machine: .venv/bin/python benchmarks/queue_page.py
"""

import statistics
import time

import httpx
import psycopg

from cli.stack.folder import temporary_folder
from cli.stack.launch import launched

SIZES = (10_000, 100_000)
REQUESTS = 200
QUERIES = ("", "inbox=WAITING", "status=SUBMITTED", "market=KR", "inbox=MINE")

# Copies of one real row, a minute apart: 2% wait for a person, 30% are sold and a third Korean.
# A sealed value opens only in its own row, so the copies have no name or question to unseal. That
# leaves out a cost that does not grow, and so can only make the ratio worse.
FILL = """
    INSERT INTO orchestration.sessions
    SELECT copy.*
    FROM (SELECT one FROM orchestration.sessions one LIMIT 1) real,
        generate_series(%(first)s::int, %(last)s::int) n,
        jsonb_populate_record(real.one, jsonb_build_object(
            'id', gen_random_uuid(),
            'party_id', gen_random_uuid(),
            'question_sealed', NULL,
            'create_time', now() - n * interval '1 minute',
            'market', CASE WHEN mod(n, 3) = 0 THEN 'KR' ELSE 'US' END,
            'stage', CASE WHEN mod(n, 50) = 0 THEN 'HANDOFF'
                WHEN mod(n, 10) IN (1, 2, 3) THEN 'SUBMITTED' ELSE 'PROFILING' END,
            'agent_wanted_time', CASE WHEN mod(n, 50) = 0 THEN now() - n * interval '1 minute' END
        )) copy
"""


def median_ms(api: httpx.Client, query: str) -> float:
    def once() -> float:
        began = time.perf_counter()
        api.get(f"/api/sessions?page_size=50&{query}").raise_for_status()
        return (time.perf_counter() - began) * 1000

    return statistics.median(once() for _ in range(REQUESTS))


def main() -> None:
    with (
        temporary_folder() as folder,
        launched(folder, 0, database_url=None, durable=True) as stack,
        httpx.Client(base_url=stack.manifest.url, trust_env=False, timeout=30) as api,
        psycopg.connect(stack.manifest.database_url, autocommit=True) as db,
    ):
        token = api.post("/api/tokens", json={"api_key": stack.manifest.api_key}).json()[
            "access_token"
        ]
        api.headers["Authorization"] = f"Bearer {token}"
        api.post("/api/sessions", json={"market": "US"}).raise_for_status()
        times = []
        for stored, size in zip((1, *SIZES), SIZES, strict=False):
            db.execute(FILL, {"first": stored + 1, "last": size})
            db.execute("VACUUM ANALYZE orchestration.sessions")
            median_ms(api, "")  # To warm the caches.
            times.append([median_ms(api, query) for query in QUERIES])
    print(f"{'Filter':<20}", *(f"{size:>10,}" for size in SIZES), f"{'Ratio':>7}")
    for query, small, large in zip(QUERIES, *times, strict=True):
        print(f"{query or 'none':<20} {small:7.1f} ms {large:7.1f} ms {large / small:7.2f}")


if __name__ == "__main__":
    main()
