"""Plants personal values in a real stack, and then looks for them everywhere that it writes."""

import base64
import re
from datetime import date

import asyncpg
import httpx

from cli.play.conversation import Conversation, StackClients, checked
from tests.harness.database import connection

NAME, OTHER_NAME = "Zebulon Quillfeather", "Ottoline Brackenbury"
SURNAME = NAME.split()[-1]
EMAIL, PHONE = "zq.planted@example.com", "+14158675309"
BORN, OTHER_BORN = "1961-07-23", "1964-11-19"
PASSPORT, SSN = "X97531864", "536-90-4399"
WORDS, MODEL, NOTE = "xylophonic marmalade", "Zorblax Quintessa", "vermilion kumquat"
IMEI = "353918051234561"  # Not the samples' example, which the catalog holds.
SEARCHED = {"identity.parties", "identity.party_terms"}


async def test_each_planted_value_is_readable_only_where_it_belongs(up):
    codes = await converse(up)
    planted = [NAME, SURNAME, OTHER_NAME, EMAIL, PHONE[2:], BORN, OTHER_BORN, PASSPORT, SSN]
    planted += [WORDS, MODEL, NOTE, IMEI, *codes]

    async with connection(up.manifest.database_url) as db:
        places = await raw_tables(db)
    places |= {f"logs/{log.name}": log.read_bytes() for log in up.folder.logs.iterdir()}
    found = {
        value: {place for place, content in places.items() if holds(content, value)}
        for value in planted
    }

    assert {
        "checkpoint.checkpoint_blobs",
        "orchestration.events",
        "logs/postgres.log",
    } <= places.keys()
    assert b"node failed" in places["logs/orchestrator.log"]
    in_identity = {value: {"identity.parties"} for value in (NAME, BORN)}
    # Staff search by these, so identity's index has them too.
    in_identity |= dict.fromkeys([SURNAME, EMAIL, PHONE[2:]], SEARCHED)
    assert found == {value: in_identity.get(value, set()) for value in planted}


async def converse(up):
    """A sale that takes every road on which a personal value travels. Returns the codes sent."""
    async with (
        httpx.AsyncClient(base_url=up.manifest.url, timeout=30, trust_env=False) as api,
        httpx.AsyncClient(base_url=up.manifest.sandbox_url, trust_env=False) as sandbox,
    ):
        token = checked(await api.post("/api/tokens", json={"api_key": up.manifest.api_key}))
        customer = Planted(StackClients(api, sandbox, token["access_token"]), "US", date.today())  # noqa: DTZ011

        async def answer(by="customer", **given):
            checked(await customer.answer(given, by))

        await customer.start(vouched=True)
        await answer(text=f"I'm {NAME}, {EMAIL}, {WORDS}. My SSN is {SSN}")
        document = {"id_document_type": "PASSPORT", "id_document_number": PASSPORT}
        consents = {"consent_processing": True, "consent_partner_lookup": True}
        await answer(fields=customer.contact | {"date_of_birth": BORN} | document | consents)
        codes = [await customer.code()]
        await answer(fields={"resend": True})
        codes.append(await customer.code())
        await answer(fields={"code": codes[0]})
        await answer(text=f"it says {codes[1]}")
        bought = {"purchase_date": "yesterday", "purchase_price": "799"}
        await answer(fields={"device_category": "PHONE", "device_model": MODEL} | bought)
        await answer(fields={"decision": "ACCEPT"})
        payer = {"role": "PAYER", "full_name": OTHER_NAME, "date_of_birth": OTHER_BORN}
        await answer(fields={"parties": [payer]})
        await answer(fields={"imei": IMEI, "undamaged": True})
        checked(
            await sandbox.post("/faults", json={"target": "contract", "kind": "error", "count": 4})
        )
        await answer(fields={"confirmed": True})
        await answer(text=f"{WORDS}, said {NAME}")
        await answer("agent", fields={"resolution": "CONTINUE", "note": NOTE})

        assert customer.view["session"]["status"] == "SUBMITTED"
        staff_view = (await api.get(customer.path, headers=customer.headers("agent"))).text
        assert all(value in staff_view for value in (NAME, WORDS, MODEL, NOTE))
        assert not any(holds(staff_view.encode(), secret) for secret in (PASSPORT, SSN, *codes))
        assert NOTE not in str(customer.view)
        return codes


class Planted(Conversation):
    contact = property(lambda _: {"full_name": NAME, "email": EMAIL, "phone": PHONE})


async def raw_tables(db: asyncpg.Connection) -> dict[str, bytes]:
    tables = await db.fetch("""
        SELECT table_schema || '.' || table_name AS name FROM information_schema.tables
        WHERE table_schema NOT IN ('pg_catalog', 'information_schema')
    """)
    contents = {}
    for (name,) in tables:
        cells = [cell for row in await db.fetch(f"SELECT * FROM {name}") for cell in row]
        contents[name] = b"\n".join(c if isinstance(c, bytes) else str(c).encode() for c in cells)
    return contents


def holds(content: bytes, value: str) -> bool:
    raw = value.encode()
    if value.isdigit() and len(value) == 6:  # Six digits turn up by chance in IDs and times.
        return re.search(rb"(?<![\w.-])" + raw + rb"(?![\w-])", content) is not None
    spellings = raw, raw.hex().encode(), base64.b64encode(raw)[:-4]
    return any(spelling.lower() in content.lower() for spelling in spellings)
