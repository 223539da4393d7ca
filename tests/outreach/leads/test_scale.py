"""What makes a large import fast gives the same results, and a batch costs the same at any size."""

import random
from collections import Counter
from contextlib import suppress
from unittest.mock import patch
from uuid import uuid4

import phonenumbers
from email_validator import validate_email
from sqlalchemy import text

from orchestrator.outreach.leads.files.rows import Row
from orchestrator.outreach.leads.store import ImportStore
from servicekit.crypto.keys import new_key
from servicekit.crypto.sealing import Sealer
from servicekit.db.idempotency import IdempotencyStore
from servicekit.types.contact_details import clean_email, parse_phone

ROWS_READ = text("""
    SELECT relname, pg_stat_get_xact_tuples_returned(oid) FROM pg_class
    WHERE relnamespace = current_schema()::regnamespace
""")


def outcome(read, *arguments):
    with suppress(ValueError, phonenumbers.NumberParseException):
        return read(*arguments)


def test_an_email_address_reads_as_the_library_reads_it():
    def by_library(address):
        return validate_email(address, check_deliverability=False, test_environment=True).normalized

    chance = random.Random(7)
    pieces = ["a", "7", ".", "-", "_", "+", "b" * 31, "xn--", "xn--3e0b707e", ".com", "postmaster"]
    found = []
    for _ in range(1_500):
        mailbox, domain = ("".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in "ab")
        address = f"{mailbox}@{domain}{chance.choice(['.com', '.test', '.local', ''])}"
        found.append(outcome(clean_email, address))
        assert found[-1] == outcome(by_library, address), address
    assert 100 < found.count(None) < 1_400


def test_a_phone_number_reads_as_the_library_reads_it():
    chance, count = random.Random(7), 0
    forms = ["{}###{}###{}####", "{}(###){}###{}####", "{}010{}####{}####", "{}10{}####{}####"]
    for _ in range(1_500):
        start = chance.choice(["", "", "1", "1 ", "+1", "+1 ", "+82", "+82 ", "0"])
        form = chance.choice(forms).format(start, *chance.choices(["", " ", "-", "."], k=2))
        written = "".join(chance.choice("0123456789") if c == "#" else c for c in form)
        region = chance.choice(["US", "KR", None])
        if number := outcome(parse_phone, written, region):
            count += 1
            assert number == phonenumbers.parse(written, region), (written, region)
    assert count > 300


async def test_a_batch_reads_no_more_rows_for_all_that_came_before_it(stack, people):
    once, read = IdempotencyStore.once, Counter()

    async def so_far(db):
        return Counter({name: rows for name, rows in await db.execute(ROWS_READ) if rows})

    async def counting(ledger, caller, request, kind, write):
        async def counted(db):
            before = await so_far(db)
            result = await write(db)
            if caller.tenant_id == people.tenant_id:
                read.update(await so_far(db) - before)
            return result

        return await once(ledger, caller, request, kind, counted)

    async def rows_read(first, count):
        rows = (f"P{n},p{n}@example.com,3125{n:06},yes\n" for n in range(first, first + count))
        read.clear()
        with patch.object(IdempotencyStore, "once", counting):
            await people.upload("name,email,phone,consent\n" + "".join(rows))
        return read.copy()

    await stack.query("ANALYZE")  # Statistics that say the tables are small.
    await rows_read(0, 50)
    early = await rows_read(25, 50)  # Half are known.
    await rows_read(1_000, 500)
    late = await rows_read(50, 50)
    assert 0 < late.total() < early.total() * 1.2, late - early


def test_a_batch_of_long_values_is_halved_so_that_it_fits_in_one_message():
    def places(company):
        rows = [Row(None, n, {"company": [company]}, overflows=False) for n in range(1_500)]
        store = ImportStore(Sealer(f"1:{new_key()}", "test"))
        return [batch["place"] for batch in store.sealed_batches(uuid4(), rows)]

    assert places("Acme") == [0, 1_000]
    assert places("㌀" * 50) == [0, 500, 1_000]  # Each of these is stored as four characters.


async def test_new_contacts_are_answered_as_they_are_then_stored(people):
    await people.upload("name,email,phone,opted out\nOld,gone@example.com,3125550101,yes")
    listings = [
        {"email": "yes@example.com", "marketing_consent": True},
        {"email": "desk@example.com", "phone": "+13125550101", "whatsapp_consent": True},
        {"email": "later@example.com", "marketing_consent": True},
        {"email": "gone@example.com", "marketing_consent": True},
        {"email": "yes@example.com", "phone": "+13125550102", "whatsapp_consent": True},
        {"email": "later@example.com", "opted_out": True},
    ]
    listings = [{"full_name": "Ana Ruiz", "market": "US"} | each for each in listings]

    told = await people.ask("RecordContacts", request_id=str(uuid4()), listings=listings)

    party_ids = [contact["party_id"] for contact in told["contacts"]]
    assert told == await people.ask("BatchGetContacts", party_ids=party_ids)
    assert [each["marketing_consent"] for each in told["contacts"]].count(True) == 2
