"""Imports. A file's rows are kept, sealed, until they are dealt with or, if rejected, expire."""

from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, LargeBinary, Table, Text, Uuid
from sqlalchemy.dialects.postgresql import ARRAY

from orchestrator.tables import metadata
from servicekit.db.types import Sealed, Timestamp

imports = Table(
    "lead_imports",
    metadata,
    Column("import_id", Uuid, primary_key=True),
    Column("tenant_id", Uuid, nullable=False),
    Column("actor_role", Text, nullable=False),
    Column("actor_id", Uuid, nullable=False),
    Column("digest", LargeBinary, nullable=False),
    Column("market", Text),
    Column("status", Text, nullable=False),
    Column("total_rows", Integer, nullable=False),
    Column("imported", Integer, nullable=False),
    Column("duplicates", Integer, nullable=False),
    Column("rejected_rows", Integer, nullable=False),
    Column("opt_outs", Integer, nullable=False, server_default="0"),
    Column("opt_out_only_rows", Integer, nullable=False, server_default="0"),
    Column("warned_rows", Integer, nullable=False, server_default="0"),
    Column("ignored_sealed", Sealed, nullable=False),
    Column("create_time", Timestamp, nullable=False),
    Index("lead_imports_by_age", "tenant_id", "create_time", "import_id"),
)

batches = Table(
    "lead_import_batches",
    metadata,
    Column("import_id", ForeignKey(imports.c.import_id), primary_key=True),
    Column("place", Integer, primary_key=True),  # Of its first row, among all of the file's.
    Column("sealed", Sealed, nullable=False),
)

rejections = Table(
    "lead_import_rejections",
    metadata,
    Column("import_id", ForeignKey(imports.c.import_id), primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("sheet", Text),
    Column("row", Integer, nullable=False),
    Column("causes", ARRAY(Text), nullable=False),
    Column("is_warning", Boolean, nullable=False, server_default="false"),  # It made a lead.
    Column("values_sealed", Sealed),
)
