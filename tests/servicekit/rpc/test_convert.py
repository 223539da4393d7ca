import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coverline.application.v1 import application_pb2 as pb
from servicekit.errors import ServiceError
from servicekit.rpc.convert import decode, encode
from servicekit.types.addresses import Address
from servicekit.types.facts import Facts, VagueDate
from servicekit.types.money import Money
from servicekit.types.record import Record

INT64 = st.integers(-(2**63), 2**63 - 1)
FACTS = st.recursive(
    st.booleans()
    | INT64
    | st.decimals(allow_nan=False, allow_infinity=False)
    | st.text()
    | st.dates()
    | st.builds(Address, st.text(), st.text(), st.text(), st.text())
    | st.lists(st.dates(), min_size=2, max_size=2).map(lambda days: VagueDate(*sorted(days)))
    | st.builds(Money, INT64, st.sampled_from(["USD", "KRW"])),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


class Needs(Record):
    objective: str
    facts: Facts


@settings(derandomize=True, deadline=None)
@given(FACTS)
def test_a_fact_comes_back_the_same_from_the_wire_and_from_storage(fact):
    needs = Needs(objective="TRAVEL", facts={"it": fact})
    for copy in (
        decode(Needs, encode(pb.NeedsAssessment, needs)),
        Needs.model_validate_json(needs.model_dump_json()),
    ):
        assert copy == needs
        assert type(copy.facts["it"]) is type(fact)


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({}, "objective"),
        ({"objective": "X", "facts": {"it": {}}}, "facts"),
        ({"objective": "X", "facts": {"it": {"date": "2027-02-30"}}}, "facts"),
        ({"objective": "X", "facts": {"it": {"decimal": "NaN"}}}, "facts"),
        ({"objective": "X", "facts": {"it": {"money": {"amount_minor": 1}}}}, "facts"),
    ],
)
def test_a_message_that_does_not_fit_names_its_field(fields, field):
    with pytest.raises(ServiceError) as refusal:
        decode(Needs, pb.NeedsAssessment(**fields))
    assert [violation.field for violation in refusal.value.violations] == [field]
