"""Each provider's wire format, as its SDK writes and reads it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, Protocol

from orchestrator.llm.providers import Provider
from tests.harness.model_servers.behaviours import INPUT_TOKENS, OUTPUT_TOKENS, Body, Json, Received

Ending = Literal["finished", "truncated", "refused"]


class Asked(NamedTuple):
    system: str
    user: str
    schema: Json
    max_tokens: int


class Format(Protocol):
    path: str

    def read(self, body: Json) -> Asked: ...
    def reply(self, to: Received, text: str, ending: Ending) -> Json: ...
    def error(self, status: int, message: str) -> Body: ...


class OpenAI:
    path = "/v1/chat/completions"

    def read(self, body: Json) -> Asked:
        system, user = (message["content"] for message in body["messages"])
        schema = body["response_format"]["json_schema"]["schema"]
        return Asked(system, user, schema, body["max_completion_tokens"])

    def reply(self, to: Received, text: str, ending: Ending) -> Json:
        said = {"content": None, "refusal": text} if ending == "refused" else {"content": text}
        choice = {
            "index": 0,
            "message": {"role": "assistant", **said},
            "finish_reason": "length" if ending == "truncated" else "stop",
        }
        return {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 1,
            "model": to.model,
            "choices": [choice],
            "usage": {
                "prompt_tokens": INPUT_TOKENS,
                "completion_tokens": OUTPUT_TOKENS,
                "total_tokens": INPUT_TOKENS + OUTPUT_TOKENS,
            },
        }

    def error(self, status: int, message: str) -> Body:
        kind = "server_error" if status >= 500 else "invalid_request_error"
        return Body({"error": {"message": message, "type": kind, "code": None}}, status)


class Anthropic:
    path = "/v1/messages"

    def read(self, body: Json) -> Asked:
        schema = body["output_config"]["format"]["schema"]
        return Asked(body["system"], body["messages"][0]["content"], schema, body["max_tokens"])

    def reply(self, to: Received, text: str, ending: Ending) -> Json:
        reasons = {"finished": "end_turn", "truncated": "max_tokens", "refused": "refusal"}
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": to.model,
            "content": [{"type": "text", "text": text}],
            "stop_reason": reasons[ending],
            "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS},
        }

    def error(self, status: int, message: str) -> Body:
        kinds = {400: "invalid_request_error", 429: "rate_limit_error", 529: "overloaded_error"}
        error = {"type": kinds.get(status, "api_error"), "message": message}
        return Body({"type": "error", "error": error}, status)


class Google:
    path = "/{version}/models/{model}:generateContent"

    def read(self, body: Json) -> Asked:
        system = body["systemInstruction"]["parts"][0]["text"]
        user = body["contents"][0]["parts"][0]["text"]
        config = body["generationConfig"]
        return Asked(system, user, config["responseJsonSchema"], config["maxOutputTokens"])

    def reply(self, to: Received, text: str, ending: Ending) -> Json:
        reasons = {"finished": "STOP", "truncated": "MAX_TOKENS", "refused": "SAFETY"}
        content = {"role": "model", "parts": [{"text": text}]}
        said = {} if ending == "refused" else {"content": content}
        return {
            "candidates": [{"index": 0, "finishReason": reasons[ending], **said}],
            "modelVersion": to.model,
            "usageMetadata": {
                "promptTokenCount": INPUT_TOKENS,
                "candidatesTokenCount": OUTPUT_TOKENS,
                "totalTokenCount": INPUT_TOKENS + OUTPUT_TOKENS,
            },
        }

    def error(self, status: int, message: str) -> Body:
        kinds = {400: "INVALID_ARGUMENT", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
        error = {"code": status, "message": message, "status": kinds.get(status, "INTERNAL")}
        return Body({"error": error}, status)


class Bedrock:
    path = "/model/{model}/converse"

    def read(self, body: Json) -> Asked:
        if tool := self._tool(body):
            schema = tool["inputSchema"]["json"]
        else:
            wanted = body["outputConfig"]["textFormat"]["structure"]["jsonSchema"]
            schema = json.loads(wanted["schema"])
        system, user = body["system"][0]["text"], body["messages"][0]["content"][0]["text"]
        return Asked(system, user, schema, body["inferenceConfig"]["maxTokens"])

    def reply(self, to: Received, text: str, ending: Ending) -> Json:
        reasons = {"finished": "end_turn", "truncated": "max_tokens", "refused": "content_filtered"}
        block: Json = {"text": text}
        if tool := self._tool(to.body):
            with suppress(ValueError):  # What is not JSON stays text, as if the tool was ignored.
                use = {"toolUseId": "tooluse_1", "name": tool["name"], "input": json.loads(text)}
                block, reasons["finished"] = {"toolUse": use}, "tool_use"
        return {
            "output": {"message": {"role": "assistant", "content": [block]}},
            "stopReason": reasons[ending],
            "metrics": {"latencyMs": 1},
            "usage": {
                "inputTokens": INPUT_TOKENS,
                "outputTokens": OUTPUT_TOKENS,
                "totalTokens": INPUT_TOKENS + OUTPUT_TOKENS,
            },
        }

    def error(self, status: int, message: str) -> Body:
        kinds = {400: "Validation", 403: "AccessDenied", 404: "ResourceNotFound", 429: "Throttling"}
        kind = f"{kinds.get(status, 'InternalServer')}Exception"
        return Body({"message": message}, status, {"x-amzn-ErrorType": kind})

    def _tool(self, body: Json) -> Json | None:
        return body["toolConfig"]["tools"][0]["toolSpec"] if "toolConfig" in body else None


FORMATS: Mapping[Provider, Format] = {
    "openai": OpenAI(),
    "anthropic": Anthropic(),
    "google": Google(),
    "bedrock": Bedrock(),
}
