"""Steps that several schemas' migrations take. Once released, a step never changes."""

import re
from collections.abc import Mapping

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import ARRAY, JSONB


def make_append_only(table: str) -> None:
    op.execute("""
        CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
        END $$
    """)
    op.execute(f"""
        CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()
    """)


def create_audit_events() -> None:
    op.create_table(
        "audit_events",
        sa.Column("id", sa.BigInteger, sa.Identity(), primary_key=True),
        sa.Column("tenant_id", sa.Uuid, nullable=False),
        sa.Column("occurred_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("actor_role", sa.Text, nullable=False),
        sa.Column("actor_id", sa.Uuid, nullable=False),
        sa.Column("session_id", sa.Uuid),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column(
            "subject",
            sa.Text,
            sa.Computed("split_part(action, '.', 1)", persisted=True),
            nullable=False,
        ),
        sa.Column("entity_id", sa.Text, nullable=False),
        sa.Column("detail", JSONB, nullable=False),
        sa.Column("trace_id", sa.Text),
    )
    for name, leading in {
        "time": ["tenant_id"],
        "actor": ["actor_id"],
        "session": ["session_id"],
        "subject": ["tenant_id", "subject"],
    }.items():
        op.create_index(f"audit_events_by_{name}", "audit_events", [*leading, "occurred_at", "id"])
    make_append_only("audit_events")


def create_requests() -> None:
    op.create_table(
        "requests",
        sa.Column("tenant_id", sa.Uuid, primary_key=True),
        sa.Column("request_id", sa.Uuid, primary_key=True),
        sa.Column("session_id", sa.Uuid, index=True),
        sa.Column("digest", sa.LargeBinary, nullable=False),
        sa.Column("result", sa.LargeBinary),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False, index=True),
        sa.Column("mentions", ARRAY(sa.Uuid)),
    )
    op.create_index(
        "requests_by_mention",
        "requests",
        ["mentions"],
        postgresql_using="gin",
        postgresql_where=sa.text("mentions IS NOT NULL"),
    )


def create_rate_limits() -> None:
    op.create_table(
        "rate_limits",
        sa.Column("key", sa.LargeBinary, primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("resets_at", sa.DateTime(timezone=True), nullable=False),
    )


def create_keyring() -> None:
    op.create_table(
        "keys_in_use",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("digest", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "key_holders",
        sa.Column("id", sa.Uuid, primary_key=True),
        sa.Column("seals_with", sa.Text, nullable=False),
        sa.Column("digests", sa.ARRAY(sa.LargeBinary), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
    )


def create_tally(
    name: str, source: str, *, keys: Mapping[str, str], sums: Mapping[str, str], each: str
) -> None:
    """A `servicekit.db.tallies.Tally` of the rows that `source` has, and of every change to them.

    `keys` and `sums` give SQL types. `each` selects what one row adds, and calls that row `{row}`:
    its tenant, day and market, then the keys, then the sums.
    """
    keys = {"tenant_id": "uuid", "day": "date", "market": "text", **keys}
    columns = ", ".join(f"{column} {kind} NOT NULL" for column, kind in {**keys, **sums}.items())
    key, values = ", ".join(keys), ", ".join([*keys, *sums])
    schema = op.get_bind().scalar(sa.text("SELECT current_schema()"))
    op.execute(f"CREATE TABLE {name} ({columns}, is_sum boolean NOT NULL DEFAULT false)")
    op.execute(f"ALTER TABLE {name} REPLICA IDENTITY FULL")  # It has no primary key.
    op.execute(f"CREATE INDEX {name}_by_day ON {name} (tenant_id, day)")
    op.execute(f"CREATE UNIQUE INDEX {name}_by_key ON {name} ({key}) WHERE is_sum")
    op.execute(f"CREATE INDEX {name}_unfolded ON {name} (tenant_id) WHERE NOT is_sum")

    def signed(row: str, sign: str) -> str:
        amounts = ", ".join(f"{sign}{column}" for column in sums)
        return f"SELECT {key}, {amounts} FROM ({each.format(row=row)}) AS one ({values})"

    op.execute(f"""
        CREATE FUNCTION append_to_{name}() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            INSERT INTO {schema}.{name}
            {signed("OLD", "-")} WHERE TG_OP <> 'INSERT'
            UNION ALL {signed("NEW", "+")} WHERE TG_OP <> 'DELETE';
            RETURN NULL;
        END $$
    """)
    read = sorted(set(re.findall(r"\{row\}\.(\w+)", each)))
    changed = " OR ".join(f"OLD.{column} IS DISTINCT FROM NEW.{column}" for column in read)
    op.execute(f"""
        CREATE TRIGGER {name}_on_add AFTER INSERT OR DELETE ON {source}
        FOR EACH ROW EXECUTE FUNCTION append_to_{name}()
    """)
    op.execute(f"""
        CREATE TRIGGER {name}_on_change AFTER UPDATE OF {", ".join(read)} ON {source}
        FOR EACH ROW WHEN ({changed}) EXECUTE FUNCTION append_to_{name}()
    """)
    op.execute(f"""
        INSERT INTO {name} SELECT {key}, {", ".join(f"sum({column})" for column in sums)}, true
        FROM (SELECT one.* FROM {source} AS stored, LATERAL ({signed("stored", "+")}) AS one)
            AS every ({values})
        GROUP BY {key}
    """)
