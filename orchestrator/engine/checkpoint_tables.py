"""The keys and sealed columns of the `checkpoint` schema, whose tables LangGraph creates."""

from sqlalchemy import Column, Integer, MetaData, Table, Text

from servicekit.database import Sealed

metadata = MetaData(schema="checkpoint")

Table(
    "checkpoint_blobs",
    metadata,
    Column("thread_id", Text, primary_key=True),
    Column("checkpoint_ns", Text, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("version", Text, primary_key=True),
    Column("blob", Sealed),
)

Table(
    "checkpoint_writes",
    metadata,
    Column("thread_id", Text, primary_key=True),
    Column("checkpoint_ns", Text, primary_key=True),
    Column("checkpoint_id", Text, primary_key=True),
    Column("task_id", Text, primary_key=True),
    Column("idx", Integer, primary_key=True),
    Column("blob", Sealed),
)
