"""Stand-ins for the four model providers, each in its own wire format, over real HTTP.

async with model_servers() as servers, connected(servers.environ) as providers:
    servers.always("openai", Answer({"text": "Hello."}))
    servers.next("openai", Status(429), Hang())
"""

from tests.harness.model_servers.behaviours import (
    ENORMOUS_BODY,
    INPUT_TOKENS,
    MALFORMED_BODY,
    NESTED_BODY,
    OUTPUT_TOKENS,
    Answer,
    Behaviour,
    Body,
    Drip,
    Hang,
    Received,
    Refuse,
    Status,
    Text,
    Truncate,
)
from tests.harness.model_servers.server import ModelServers, model_servers

__all__ = [
    "ENORMOUS_BODY",
    "INPUT_TOKENS",
    "MALFORMED_BODY",
    "NESTED_BODY",
    "OUTPUT_TOKENS",
    "Answer",
    "Behaviour",
    "Body",
    "Drip",
    "Hang",
    "ModelServers",
    "Received",
    "Refuse",
    "Status",
    "Text",
    "Truncate",
    "model_servers",
]
