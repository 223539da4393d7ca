"""Schemathesis hooks that put real IDs into most requests, so that they get past "not found"."""

import json
import os
import zlib
from pathlib import Path

import requests
import schemathesis

KNOWN = json.loads(os.environ["FUZZ_KNOWN"]) | {
    "market": "US",
    "objective": "TRAVEL",
    "product_code": "US-TRAVEL",
    "task": "read",
    "locale": "ko",
}


@schemathesis.hook
def before_call(_context, case, _kwargs):
    # The choice is made from the request itself, so that a seed still fixes the whole run.
    luck = zlib.crc32(ascii((case.path_parameters, case.query, case.body)).encode())
    if luck % 4 == 3:
        return
    for part in (case.path_parameters, case.query, case.body):
        if isinstance(part, dict):
            part.update({name: KNOWN[name] for name in part.keys() & KNOWN.keys()})
    if case.path.endswith("/inputs") and isinstance(case.body, dict):
        _answer_the_prompt(case, luck)


@schemathesis.hook
def after_call(_context, case, response):
    if response.status_code < 300:
        with Path("succeeded").open("a") as succeeded:
            print(case.method, case.path, file=succeeded)


def _answer_the_prompt(case, luck):
    view = requests.get(
        f"{case.operation.base_url.rstrip('/')}/api/sessions/{KNOWN['session_id']}",
        headers={"Authorization": f"Bearer {os.environ['FUZZ_TOKEN']}"},
        timeout=120,
    )
    if prompt := view.json().get("prompt"):
        case.body["prompt_id"] = prompt["id"]
        names = [field["name"] for field in prompt["fields"]]
        if names and isinstance(given := case.body.get("fields"), dict):
            case.body["fields"] = {
                names[(luck + place) % len(names)]: value
                for place, value in enumerate(given.values())
            }
