"""Logs as lines of JSON, each with the trace that it was written in."""

import json
import logging
import traceback
from datetime import UTC, datetime

from opentelemetry import trace

from servicekit.telemetry.spans import error_kind

_STANDARD_FIELDS = vars(logging.makeLogRecord({})).keys() | {"message", "color_message"}


def start(service: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(service))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    for chatty in ("httpx", "alembic"):
        logging.getLogger(chatty).setLevel(logging.WARNING)


class JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "service": self._service,
            "logger": record.name,
            "message": _without_error(record),
            **{key: value for key, value in vars(record).items() if key not in _STANDARD_FIELDS},
        }
        if (context := trace.get_current_span().get_span_context()).is_valid:
            entry["trace_id"] = trace.format_trace_id(context.trace_id)
            entry["span_id"] = trace.format_span_id(context.span_id)
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)
            entry["error"] = error_kind(error)
            entry["stack"] = [f"{f.filename}:{f.lineno} {f.name}" for f in frames]
        return json.dumps(entry, default=str, ensure_ascii=False)


def _without_error(record: logging.LogRecord) -> str:
    """Libraries quote an error in their message: LangGraph whole, and asyncio on a later line."""
    message = record.getMessage()
    if not (record.exc_info and (error := record.exc_info[1])):
        return message
    unquoted = message.replace(str(error), "…") if str(error) else message
    return unquoted.partition("\n")[0]
