"""What erasure and key rotation need to know of the tables that LangGraph creates."""

from sqlalchemy import Column, Integer, MetaData, Table, Text

from servicekit.db.types import Sealed

metadata = MetaData(schema="checkpoint")


def _key(*names: str) -> list[Column[str]]:
    return [Column(name, Text, primary_key=True) for name in ("thread_id", "checkpoint_ns", *names)]


checkpoints = Table("checkpoints", metadata, *_key("checkpoint_id"))
blobs = Table("checkpoint_blobs", metadata, *_key("channel", "version"), Column("blob", Sealed))
writes = Table(
    "checkpoint_writes",
    metadata,
    *_key("checkpoint_id", "task_id"),
    Column("idx", Integer, primary_key=True),
    Column("blob", Sealed),
)
