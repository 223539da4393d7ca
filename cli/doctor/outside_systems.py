"""Checks of outside systems. None is sent personal data, or anything to act on."""

import asyncio
import os
from functools import partial
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import urlsplit
from uuid import uuid4

import httpx

from cli.doctor.findings import Caution, Check
from cli.failure import Failure
from cli.production import in_production
from cli.services import variable
from sandbox import HEADER as SANDBOX_HEADER
from servicekit.clock import system_clock
from servicekit.db.engine import NOT_A_URL
from servicekit.http.client import Bearer
from servicekit.settings import ServerSettings

if TYPE_CHECKING:
    from application_svc.cases.adapters.configured_sources import SourceSettings
    from application_svc.outreach.settings import OutreachSettings

# By the start of their settings' names: the route that is sent an empty request.
_ROUTES = {
    "partner": "/lookups",
    "documents": "/checks",
    "sms": "/2010-04-01/Accounts/{sms_account}/Messages.json",
    "vehicle_registry": "/lookups",
    "driving_records": "/checks",
    "whatsapp": "/{whatsapp_phone_number_id}/messages",
}
_COLLECTORS = {
    "OTEL_EXPORTER_OTLP_ENDPOINT": "telemetry",
    "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "traces",
    "OTEL_EXPORTER_OTLP_METRICS_ENDPOINT": "metrics",
}


def checks(settings: ServerSettings) -> dict[str, Check]:
    given = dict(settings)
    found: dict[str, Check] = {
        name.replace("_", " "): partial(_refuses_an_empty_request, name, given)
        for name in _ROUTES
        if given.get(f"{name}_url")
    }
    for name, source in given.get("lookup_sources", {}).items():
        found[f"look-up source {name}"] = partial(_takes_the_credential, name, source)
    if "contract_url" in given:
        found["contract"] = partial(_knows_no_new_key, given)
        for name, each in given["carriers"].items():
            contract = {"contract_url": each.url, "contract_token": each.token}
            found[f"carrier {name}"] = partial(_knows_no_new_key, contract, "carriers")
    if issuer := given.get("oidc_issuer_url"):
        found["single sign-on"] = partial(_is_issuer, issuer.rstrip("/"))
    if "smtp_host" in given:
        found["mail"] = partial(_takes_mail, cast("OutreachSettings", settings))
        found["mailbox"] = partial(_opens_mailbox, cast("OutreachSettings", settings))
    if redis_url := given.get("redis_url"):
        found["redis"] = partial(_answers_ping, redis_url.get_secret_value())
    if "model_countries" in given:
        found["models"] = _models_load
    for name, subject in _COLLECTORS.items():
        if endpoint := os.environ.get(name):
            found[subject] = partial(_accepts_connections, name, endpoint)
    return found


async def _refuses_an_empty_request(name: str, given: dict[str, Any]) -> str:
    """Tests the route and the credential: only with both right is the empty body validated."""
    consent = {"X-Consent-At": system_clock().isoformat()}
    response = await _post(name, given, _ROUTES[name].format(**given), {}, consent)
    if response.status_code not in {400, 422}:
        raise Failure(f"It answered an empty request with {response.status_code}, not 400 or 422.")
    return f"{response.url.host} takes the credential."


async def _takes_the_credential(name: str, source: "SourceSettings") -> str:
    """Any answer to an empty question will do, but for a refusal or a wrong route."""
    body: dict[str, Any] = {"json": {}} if source.method == "POST" else {}
    response = await _send(
        "lookup_sources", source.method, source.url, headers=source.headers, **body
    )
    if (status := response.status_code) in {401, 403, 405} or response.is_redirect:
        raise Failure(f"It answered {status}. Check {name} in {variable('lookup_sources')}.")
    if status == 404 or response.is_server_error:
        raise Caution(f"It answered an empty question with {status}. Check its url.")
    return f"{response.url.host} takes the credential."


async def _knows_no_new_key(given: dict[str, Any], setting: str = "") -> str:
    unused = {"idempotency_key": str(uuid4())}
    response = await _post("contract", given, "/lookups", unused, {}, setting=setting)
    if _object_in(response).get("reference", "missing") is not None:
        raise Failure(
            f"It answered a look-up of an unused key with {response.status_code}, and not with "
            '200 and {"reference": null}. A lost reply could never be settled.'
        )
    return f"{response.url.host} takes the credential, and looks keys up."


async def _is_issuer(issuer: str) -> str:
    response = await _send("oidc_issuer_url", "GET", f"{issuer}/.well-known/openid-configuration")
    if str(_object_in(response).get("issuer")).rstrip("/") != issuer:
        raise Failure(f"{response.url} does not name {issuer} as its issuer.")
    return f"{response.url.host} is the issuer. Only a sign-in tries the client's secret."


async def _post(
    name: str,
    given: dict[str, Any],
    route: str,
    body: object,
    headers: dict[str, str],
    *,
    setting: str = "",
) -> httpx.Response:
    """`setting` is the one to blame, where the URL and the token are not settings of their own."""
    url, token = given[f"{name}_url"].rstrip("/") + route, given[f"{name}_token"]
    of_url, of_token = setting or f"{name}_url", setting or f"{name}_token"
    if name == "sms":
        login = given["sms_account"], token.get_secret_value()
        response = await _send(of_url, "POST", url, auth=login, data={"Body": ""})
    else:
        response = await _send(of_url, "POST", url, auth=Bearer(token), json=body, headers=headers)
    if (status := response.status_code) in {401, 403}:
        raise Failure(f"It refused {variable(of_token)} with {status}.")
    if status in {404, 405}:
        raise Failure(f"It has no POST {response.url.path}. Check {variable(of_url)}.")
    return response


async def _send(setting: str, method: str, url: str, **request: Any) -> httpx.Response:
    try:
        async with httpx.AsyncClient(timeout=10) as http:
            response = await http.request(method, url, **request)
    except httpx.RequestError as error:
        raise Failure(f"{variable(setting)}: {str(error) or 'no answer'}") from None
    if SANDBOX_HEADER in response.headers and in_production():
        raise Failure(f"{variable(setting)} leads to the sandbox.")
    return response


def _object_in(response: httpx.Response) -> dict[str, Any]:
    try:
        return dict(response.json()) if response.status_code == 200 else {}
    except (ValueError, TypeError):
        return {}


async def _takes_mail(settings: "OutreachSettings") -> str:
    from application_svc.outreach.settings import mail_server

    if (server := mail_server(settings)) is None:
        raise Caution("COVERLINE_SMTP_HOST is not set, so every email becomes a dead letter.")
    async with server.client():
        return f"{server.host} {'takes the sign-in' if server.username else 'answers'}."


async def _opens_mailbox(settings: "OutreachSettings") -> str:
    from application_svc.outreach.settings import mailbox

    if (box := mailbox(settings)) is None:
        return "None is set, so replies and bounces are heard only by webhook."
    await box.check()
    return f"{box.host} takes the sign-in."


async def _answers_ping(url: str) -> str:
    from redis.asyncio import Redis

    try:
        redis = Redis.from_url(url)
    except ValueError:  # Its message can quote part of the password.
        raise Failure(f"COVERLINE_REDIS_URL {NOT_A_URL}") from None
    async with redis:
        await redis.ping()
    return "It answers."


async def _models_load() -> str:
    from orchestrator.llm import providers

    async with providers.connected() as models:
        names = ", ".join(sorted(models.configured))
    return f"Set up, and not called: {names}." if names else "None is set up, and none is needed."


async def _accepts_connections(name: str, endpoint: str) -> str:
    url = urlsplit(endpoint if "//" in endpoint else f"//{endpoint}")
    port = url.port or {"https": 443, "http": 80}.get(url.scheme, 4317)
    try:
        _, writer = await asyncio.wait_for(asyncio.open_connection(url.hostname, port), 10)
    except OSError as error:
        raise Caution(f"{name}: {str(error) or 'no answer'}") from None
    writer.close()
    return f"{url.hostname} accepts connections on port {port}."
