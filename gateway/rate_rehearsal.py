"""Rehearses a catalog draft on past cases. It relays them, as neither service calls the other."""

from collections import Counter
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from coverline.application.v1.archive_pb2 import StreamRatingFactsRequest
from coverline.catalog.v1 import publishing_pb2 as pb
from servicekit.i18n.translator import Translator
from servicekit.rpc.client import call, stream
from servicekit.types.money import Money

if TYPE_CHECKING:
    from coverline.application.v1.archive_pb2_grpc import ArchiveServiceAsyncStub
    from coverline.catalog.v1.publishing_pb2_grpc import PublishingServiceAsyncStub

_BATCH_BYTES = 300_000  # With the largest draft, it still fits in one message.
_STREAM_SECONDS = 3600
_BATCH_SECONDS = 60

Effect = Literal["dearer", "cheaper", "declined", "accepted", "referred", "unreferred", "unknown"]


@dataclass(slots=True)
class Rehearsal:
    total: int = 0
    done: int = 0
    changes: list[pb.RehearsedChange] = field(default_factory=list)

    @property
    def effects(self) -> Counter[Effect]:
        return Counter(map(effect_of, self.changes))


def effect_of(change: pb.RehearsedChange) -> Effect:
    before, after = change.before, change.after
    if not after.HasField("premium"):
        return "unknown" if after.lacking_facts else "declined"
    if not before.HasField("premium"):
        return "accepted"
    if before.referred != after.referred:
        return "referred" if after.referred else "unreferred"
    return "dearer" if after.premium.amount_minor > before.premium.amount_minor else "cheaper"


def before_and_after(words: Translator, change: pb.RehearsedChange) -> tuple[str, str]:
    """A change's result before and after, as text."""

    def worded(result: pb.RehearsedResult) -> str:
        rules = ", ".join(result.failed_rules)
        if result.HasField("premium"):
            premium = words.value(Money(result.premium.amount_minor, result.premium.currency))
            return (
                words("catalog.results.referred", premium=premium, rules=rules)
                if rules
                else premium
            )
        if result.lacking_facts:
            return words("catalog.results.lacking", facts=", ".join(result.lacking_facts))
        return (
            words("catalog.results.declined", rules=rules)
            if rules
            else words("catalog.results.none")
        )

    return worded(change.before), worded(change.after)


async def rehearse(
    archive: "ArchiveServiceAsyncStub",
    catalog: "PublishingServiceAsyncStub",
    token: str | None,
    draft: pb.Draft,
    revisions: Iterable[pb.Revision],
) -> AsyncGenerator[Rehearsal, None]:
    """Gives the rehearsal so far, after each batch of cases."""
    kinds = {(each.market, each.objective) for each in revisions if each.changed and each.objective}
    so_far = Rehearsal()
    for market, objective in sorted(kinds):
        earlier = so_far.done
        asked = StreamRatingFactsRequest(market=market, objective=objective)
        past = stream(archive.StreamRatingFacts, asked, token, deadline=_STREAM_SECONDS)
        async with aclosing(past):
            async for some in past:
                so_far.total = earlier + some.total_size
                for cases in _batches(some.cases):
                    request = pb.RehearseDraftRequest(draft=draft, cases=cases)
                    found = await call(
                        catalog.RehearseDraft, request, token, deadline=_BATCH_SECONDS
                    )
                    so_far.done += len(cases)
                    so_far.changes += found.changes
                    yield so_far


def _batches(cases: Iterable[pb.RatingCase]) -> Iterator[list[pb.RatingCase]]:
    batch: list[pb.RatingCase] = []
    size = 0
    for case in cases:
        if batch and size + case.ByteSize() > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(case)
        size += case.ByteSize()
    if batch:
        yield batch
