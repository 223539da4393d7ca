"""Who issued 0.1.0's links and made its keys is learned from its audit trail."""

from uuid import uuid4

from tests.harness.database import connection
from tests.upgrades.release import RELEASES

_MEMBER = """
    INSERT INTO identity.staff (id, tenant_id, email, name, role, locale, deactivated,
        invitation_digest)
    VALUES ($1, $2, $3, $3, 'ADMIN', 'en', $4, $5)
"""
_EVENT = """
    INSERT INTO identity.audit_events (tenant_id, occurred_at, actor_role, actor_id, action,
        entity_id, detail)
    VALUES ($1, now(), 'ADMIN', $2, $3, $4, '{}')
"""


async def test_a_link_from_an_admin_who_has_left_ends_on_upgrade(empty_database, tmp_path):
    await RELEASES[0].restore(empty_database)
    async with connection(empty_database) as db:
        key_id, tenant_id = await db.fetchrow("SELECT id, tenant_id FROM identity.api_keys")
        for name, has_left in ("stayed", False), ("left", True):
            admin, guest = uuid4(), uuid4()
            await db.execute(_MEMBER, admin, tenant_id, name, has_left, None)
            await db.execute(_MEMBER, guest, tenant_id, f"guest of {name}", False, guest.bytes)
            await db.execute(_EVENT, tenant_id, admin, "staff.invited", str(guest))
        await db.execute(_EVENT, tenant_id, admin, "api_key.created", str(key_id))

    async with RELEASES[0].running(empty_database, tmp_path) as stack:
        guests = await stack.query(
            "SELECT deactivated, invitation_issuer_id IS NOT NULL AS has_link"
            " FROM identity.staff WHERE name LIKE 'guest of %' ORDER BY name"
        )
        keys = await stack.query("SELECT id FROM identity.api_keys WHERE creator_id = $1", admin)

    assert [tuple(each.values()) for each in guests] == [(True, False), (False, True)]
    assert keys == [{"id": key_id}]
