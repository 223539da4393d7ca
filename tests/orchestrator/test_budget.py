"""What each turn of an onboarding may cost. Counts, unlike times, are the same on any machine."""

from benchmarks.turns.counts import Count, of_each_turn

# Lower one when a turn gets cheaper. Raise one only for something that is worth it.
BUDGET = {
    "create": Count(statements=51, rpcs=5),  # With the check that its API key is not revoked.
    "details": Count(statements=61, rpcs=3),
    "code": Count(statements=55, rpcs=4),
    "needs": Count(statements=59, rpcs=4),
    "accept": Count(statements=37, rpcs=2),
    "parties": Count(statements=36, rpcs=2),
    "answers": Count(statements=36, rpcs=2),
    "confirm": Count(statements=74, rpcs=3),
}


async def test_each_turn_keeps_to_its_statements_and_rpcs(stack):
    for turn, spent in (await of_each_turn(stack)).items():
        assert 0 < spent.statements <= BUDGET[turn].statements, turn
        assert 0 < spent.rpcs <= BUDGET[turn].rpcs, turn
