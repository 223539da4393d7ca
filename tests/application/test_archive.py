"""The customer's PDF, and the facts that a rehearsal reads."""

import re
import zlib
from datetime import timedelta
from uuid import uuid4

from reportlab.lib.styles import ParagraphStyle

from coverline.application.v1.archive_pb2 import StreamRatingFactsRequest
from coverline.application.v1.archive_pb2_grpc import ArchiveServiceStub
from servicekit.auth.tokens import Role
from servicekit.pdf.fonts import REGULAR, fonts, paragraph
from servicekit.rpc.convert import encode, facts
from tests.application.cases import opened, sold, usd


def letters(pdf):
    """Those that its embedded fonts draw, as their maps for copying text give them."""
    maps = re.findall(rb"/Filter \[ /FlateDecode \][^>]*>>\s*stream\r?\n(.*?)endstream", pdf, re.S)
    codes = re.findall(rb"<\w\w> <(\w{4})>", b"".join(map(zlib.decompress, maps)))
    return {chr(int(code, 16)) for code in codes}


async def test_a_summary_is_in_the_language_asked_for_with_every_letter_embedded(stack):
    rpc = await sold(stack, "KR", name="Nguyễn 똠")
    english, korean = await rpc("GetSaleSummary"), await rpc("GetSaleSummary", locale="ko")
    assert korean.filename == f"application-{rpc.case.application.submission_ref}.pdf"
    assert letters(korean.pdf) >= set("청약보험료ễ똠₩")
    assert letters(english.pdf).isdisjoint("청약")
    assert b"Helvetica" not in korean.pdf

    await rpc.adjudicate("FULL", rpc.case.recommendations[0].offer.evaluation.price.premium)
    await rpc.cancel()
    assert letters((await rpc("GetSaleSummary", locale="ko")).pdf) >= set("환급금취소")


def test_a_users_text_is_never_markup():
    text = '<img src="x.png"/> &amp; <b>bold'
    with fonts():
        assert paragraph(text, ParagraphStyle("any", fontName=REGULAR)).getPlainText() == text


async def test_a_rehearsal_gets_each_cases_last_facts_and_nobodys_name(stack):
    tenant_id = uuid4()
    cases = [await (await opened(stack, tenant_id=tenant_id)).complete() for _ in range(2)]
    stack.clock.advance(timedelta(hours=1))
    since = stack.clock()
    await cases[1].need(trip_cost=usd(9_000_000))  # Too dear to insure.
    await cases[1].price()
    await (await opened(stack, "KR", tenant_id=tenant_id)).complete()

    async def streamed(token, **only):
        stream = ArchiveServiceStub(stack.channels["application"]).StreamRatingFacts(
            encode(StreamRatingFactsRequest, **only),
            metadata=[("authorization", f"Bearer {token}")],
        )
        return [batch async for batch in stream]

    staff = stack.staff_token(Role.VIEWER, tenant_id)
    [batch] = await streamed(staff, market="US", objective="TRAVEL")
    costs = {each.case_id: facts(each.inputs)["trip_cost"] for each in batch.cases}
    assert costs == {str(cases[0].id): usd(240_000), str(cases[1].id): usd(9_000_000)}
    assert not re.search("Dana|1992", str(batch))
    assert (await streamed(staff, start_time=since))[0].total_size == 2
    assert (await streamed(cases[0].token(Role.CUSTOMER)))[0].total_size == 1
    assert await streamed(stack.staff_token(tenant_id=uuid4())) == []
