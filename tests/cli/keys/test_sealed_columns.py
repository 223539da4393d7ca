"""Rotation reseals the columns that are declared `Sealed`, so a sealed one must be among them."""

from cli.keys.sealed_columns import SEALED
from cli.migrate import SCHEMAS

# Every other binary column is named for the digest that it holds.
PLAIN_BYTES = {
    "application.product_copies.content",
    "catalog.versions.files",
    "identity.rate_limits.key",
    "orchestration.rate_limits.key",
    "orchestration.pgqueuer.payload",
}


async def test_every_binary_column_is_sealed_a_digest_or_known_to_be_plain(stack):
    binary = await stack.query(
        """
        SELECT concat_ws('.', table_schema, table_name, column_name) AS name
        FROM information_schema.columns
        WHERE table_schema = ANY($1) AND udt_name ~ 'bytea' AND column_name !~ 'digests?$'
        """,
        [name for schema in SCHEMAS for name in schema.names],
    )
    declared = {
        f"{column.table.schema or kept.schema}.{column.table.name}.{column.name}"
        for kept in SEALED.values()
        for column in kept.columns
    }
    assert {row["name"] for row in binary} - PLAIN_BYTES == declared
