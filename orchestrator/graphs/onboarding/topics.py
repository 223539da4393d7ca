"""Which topic has the turn, and which look-ups are due. No I/O.

Both follow from the needs that are marked missing, so nothing else is stored. A topic is opened
again by marking all of its needs, and the next answer clears the marks.
"""

from coverline.application.v1.application_pb2 import Case
from orchestrator.conversation import case_view
from orchestrator.graphs.onboarding import needs
from orchestrator.product_cache import Lookup, ProductSet, Topic


def current(case: Case, product_set: ProductSet) -> Topic | None:
    missing = set(case.needs.missing_fields)
    return next(
        (topic for topic in _all(case, product_set) if missing.intersection(topic.needs)), None
    )


def saved(case: Case, product_set: ProductSet) -> list[Topic]:
    """Those before the one that has the turn, less any with nothing to ask this customer."""
    wanted, known = product_set.needs(case.needs.objective), case_view.needs_facts(case)
    return [
        topic
        for topic in _passed(case, product_set)
        if any(needs.is_askable(wanted[name], case, known) for name in topic.needs)
    ]


def lookups_due(case: Case, product_set: ProductSet) -> list[Lookup]:
    ready: set[str | None] = {topic.id for topic in _passed(case, product_set)}
    if case.needs.complete:
        ready.add(None)  # A look-up that names no topic waits for every need.
    done = case.progress.answered_lookups
    lookups = product_set.lookups(case.needs.objective).values()
    return [each for each in lookups if each.after in ready and each.signature not in done]


def _passed(case: Case, product_set: ProductSet) -> list[Topic]:
    every, topic = _all(case, product_set), current(case, product_set)
    return every[: every.index(topic)] if topic else every


def _all(case: Case, product_set: ProductSet) -> list[Topic]:
    return list(product_set.topics(case.needs.objective).values())
