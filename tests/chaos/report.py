"""A run's figures, as the table in docs/guarantees.md has them."""

import os
from collections import Counter
from math import inf
from statistics import median, quantiles

from tests.chaos.checks import (
    CHECKS,
    Violation,
    mends_itself,
    outlives_silence,
    sent_once,
    true_after_restore,
)
from tests.chaos.evidence import Evidence
from tests.chaos.faults import Saboteur
from tests.chaos.silences import Silence
from tests.chaos.visit import Visit


def table(evidence: Evidence, faults: Saboteur, found: list[Violation], seconds: float) -> str:
    visits, done = evidence.visits, faults.done
    requests = [request for visit in visits for request in visit.requests]
    waits = [wait for visit in visits for wait in visit.waits]
    streams = [visit.stream for visit in visits if visit.stream]
    dropping = [stream for stream in streams if stream.drops]
    returned = [
        after for _, after in evidence.restored.visits if after.is_finished and after.steps_lost
    ]
    races = sum(len(step) > 1 for v in visits for step in v.journey.steps[: len(v.trail)])
    sold = {v.view["application"]["application_id"] for v in visits if v.view.get("application")}
    submissions = sum(s["payload"]["application_id"] in sold for s in evidence.submissions)
    messages = Counter(m["status"].lower() for f in evidence.follow_ups for m in f.messages)
    notices = Counter(m["status"].lower() for n in evidence.notices.values() for m in n.messages)
    broken = Counter(violation.check for violation in found)
    checks = [*CHECKS, sent_once, mends_itself, true_after_restore]
    checks += [outlives_silence] * bool(evidence.silences)
    rows = {
        "Conversations": f"{len(visits):,} in {seconds:.0f} s: {_endings(visits)}",
        "Of those, price first": f"{sum(v.journey.price_first for v in visits):,}, of which a "
        f"partner started {sum(bool(v.journey.booking) for v in visits):,}",
        "Kills": f"{faults.kills.total()}: {_listed(faults.kills)}",
        "Of those, aimed": f"{len(faults.hit)}, after "
        f"{len({aim.effect for aim in faults.hit})} different side effects",
        "Freezes past the lease": done["freezes"],
        "Restarts of PostgreSQL": f"{done['crashes']} by a crash and {done['restarts']} clean",
        "Silences of PostgreSQL": _silences(evidence.silences),
        "Faults of outside systems": f"{done['outside']}, over {done['outside calls']} calls",
        "Requests acknowledged": f"{sum(r.is_acknowledged for r in requests):,}, with "
        f"{sum(r.sends - 1 for r in requests):,} repeats and {races:,} races",
        "Events streamed": f"{sum(len(s.frames) for s in streams):,}, over "
        f"{sum(s.connections for s in streams):,} connections; "
        f"{len(dropping)} streams dropped after every frame",
        "Submissions in the contract system": f"{submissions:,}",
        "Follow-ups": f"{len(evidence.follow_ups)}; their messages: {_listed(messages)}",
        "Notices": _listed(notices),
        "Sessions through the long outage": f"{len(evidence.in_outage)}: "
        f"{_endings(evidence.in_outage)}",
        "Sessions taken back by the restore": f"{len(returned)}: {_endings(returned)}; "
        f"{sum(not v.view['recommendations'] for v in returned)} with their terms lost",
        "Passing failures that outlasted a node's tries": sum(v.passing_failures for v in visits),
        "Errors that a person had to retry": sum(visit.retries_by_hand for visit in visits),
        "Sessions left with staff after an error": sum(v.is_left_with_staff for v in visits),
        "Codes and ID numbers asked for again": sum(visit.secrets_retyped for visit in visits),
        "Wait for a turn": f"median {median(waits):.1f} s, 99th percentile "
        f"{quantiles(waits, n=100, method='inclusive')[-1]:.1f} s, longest {max(waits):.1f} s",
        "Violations": ", ".join(f"{broken[c.__name__]} `{c.__name__}`" for c in checks),
    }
    return "\n".join(
        ["| Measure | Result |", "|---|---|", *(f"| {k} | {v} |" for k, v in rows.items())]
    )


def machine() -> str:
    """Asked before a run, it shows whether anything else is competing for the processors."""
    return f"{os.cpu_count()} cores, with a load average of {os.getloadavg()[0]:.1f} beforehand"


def _silences(silences: list[Silence]) -> str:
    if not silences:
        return "**none: this fault was left out**"
    lengths = Counter(f"of {silence.seconds:.0f} s" for silence in silences)
    probes = [probe for silence in silences for probe in silence.probes]
    recovery = max(silence.recovery_seconds or inf for silence in silences)
    return (
        f"{_listed(lengths)}. Of {len(probes)} requests sent into them "
        f"{sum(probe.status == 503 for probe in probes)} got 503, and the slowest answer took "
        f"{max(probe.seconds for probe in probes):.1f} s. "
        f"All was served again within {recovery:.1f} s"
    )


def _endings(visits: list[Visit]) -> str:
    return _listed(Counter(v.view["session"]["status"].lower() for v in visits if v.is_finished))


def _listed(counts: Counter) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common())
