"""A party's search terms can share one row. The rows that hold one each are found as before."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.drop_constraint("party_terms_pkey", "party_terms")
    op.drop_index("ix_party_terms_party_id")
    op.create_primary_key("party_terms_pkey", "party_terms", ["party_id", "term"])
    op.execute("""
        CREATE FUNCTION search_vector(tenant_id uuid, terms text) RETURNS tsvector
        LANGUAGE sql IMMUTABLE AS $$
            SELECT array_to_tsvector(string_to_array(
                left(tenant_id::text, 8) || replace(terms, ' ', ' ' || left(tenant_id::text, 8)),
                ' '
            ))
        $$
    """)
    # With a list of pending entries, every search would read it and some turn would empty it.
    op.execute("""
        CREATE INDEX party_terms_by_term ON party_terms USING gin (search_vector(tenant_id, term))
        WITH (fastupdate = off)
    """)
