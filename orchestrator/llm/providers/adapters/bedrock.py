"""Amazon Bedrock's Converse API.

boto3 blocks, so each call has a thread from a pool of its own. A thread cannot be cancelled, and
boto3's timeouts are per read, so it only builds, signs and parses: the event loop does the sending.
"""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import boto3
import httpx2
from botocore import UNSIGNED
from botocore.awsrequest import AWSPreparedRequest, AWSResponse
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from langchain_aws import ChatBedrockConverse
from langchain_core.messages import AIMessage

from orchestrator.llm.providers.adapters import chat
from orchestrator.llm.providers.contract import Ask, Completion, FailureKind, ModelFailure, Request
from orchestrator.llm.providers.transport import MAX_CONNECTIONS, failure_of_status
from servicekit.errors import Misconfigured

_caller: ContextVar[tuple[asyncio.AbstractEventLoop, float]] = ContextVar("loop and deadline")


def connect(environ: Mapping[str, str], http: httpx2.AsyncClient) -> Ask:
    token = environ.get("AWS_BEARER_TOKEN_BEDROCK")
    sdk = _client(environ, signed=not token)
    threads = ThreadPoolExecutor(MAX_CONNECTIONS, "bedrock")  # They start only when needed.

    async def send(request: AWSPreparedRequest, deadline: float) -> AWSResponse:
        headers = dict(request.headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        async with asyncio.timeout_at(deadline):
            response = await http.post(request.url, headers=headers, content=request.body)
        body = SimpleNamespace(stream=lambda: [response.content])
        return AWSResponse(request.url, response.status_code, response.headers, body)

    def send_on_loop(request: AWSPreparedRequest, **_: object) -> AWSResponse:
        loop, deadline = _caller.get()
        return asyncio.run_coroutine_threadsafe(send(request, deadline), loop).result(
            timeout=deadline - loop.time()
        )

    sdk.meta.events.register("before-send.bedrock-runtime", send_on_loop)

    @lru_cache(chat.CACHED_MODELS)
    def model(name: str) -> ChatBedrockConverse:
        # `bedrock_client` is never called; without one, it looks for credentials to build one.
        return ChatBedrockConverse(model_id=name, client=sdk, bedrock_client=sdk)

    def converse(request: Request, loop: asyncio.AbstractEventLoop) -> AIMessage:
        _caller.set((loop, request.deadline))
        with chat.unobserved():
            return _constrained(model(request.model), request)

    async def ask(request: Request) -> Completion:
        loop = asyncio.get_running_loop()
        try:
            reply = await loop.run_in_executor(threads, converse, request, loop)
        except ClientError as error:
            raise failure_of_status(error.response["ResponseMetadata"]["HTTPStatusCode"]) from error
        except BotoCoreError as error:  # No credentials, or a request that boto3 will not send.
            raise ModelFailure(FailureKind.REJECTED, type(error).__name__) from error
        return chat.completion(reply)

    return ask


def _constrained(llm: ChatBedrockConverse, request: Request) -> AIMessage:
    """Only some models here take a schema for their text. The others take one for a tool."""
    schema, prompt = request.schema, chat.messages(request)
    name = schema["title"]
    if (llm.profile or {}).get("structured_output"):
        wanted = {"type": "json_schema", "json_schema": {"name": name, "schema": schema}}
        return llm.invoke(prompt, response_format=wanted, max_tokens=request.max_tokens)
    tool = {"name": name, "description": "Give the answer.", "parameters": schema}
    forced = name if "tool" in (llm.supports_tool_choice_values or ()) else None
    return llm.bind_tools([tool], tool_choice=forced).invoke(prompt, max_tokens=request.max_tokens)


def _client(environ: Mapping[str, str], *, signed: bool) -> Any:
    regions = map(environ.get, ("COVERLINE_BEDROCK_REGION", "AWS_REGION", "AWS_DEFAULT_REGION"))
    if not (region := next(filter(None, regions), None)):
        raise Misconfigured("The model provider bedrock needs COVERLINE_BEDROCK_REGION.")
    # With neither keys nor a token, boto3 finds the machine's role or profile, as it always does.
    return boto3.Session().client(
        "bedrock-runtime",
        region_name=region,
        endpoint_url=environ.get("AWS_ENDPOINT_URL_BEDROCK_RUNTIME") or None,
        aws_access_key_id=environ.get("AWS_ACCESS_KEY_ID") or None,
        aws_secret_access_key=environ.get("AWS_SECRET_ACCESS_KEY") or None,
        aws_session_token=environ.get("AWS_SESSION_TOKEN") or None,
        config=Config(
            signature_version="v4" if signed else UNSIGNED,
            retries={"mode": "standard", "total_max_attempts": 1},
            defaults_mode="standard",  # "auto" asks the instance's metadata service.
            ignore_configured_endpoint_urls=True,  # AWS_ENDPOINT_URL is meant for other services.
        ),
    )
