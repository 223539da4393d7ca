"""What the tests of models have in common."""

from tests.harness.model_servers import Answer

# The built-in reader makes nothing of this.
RIDDLE = "off to the land of sumo and bullet trains, I reckon"


def reading(*values, **more):
    """A model's answer to the `read` task. A value is a field, a quote and what it makes of it."""
    blank = {
        "intent": "NONE",
        "objective": "NONE",
        "agreement": "NONE",
        "records": [],
        "people": [],
    }
    claims = [
        dict(zip(("field", "quote", "value", "operation"), (*v, "SET"), strict=False))
        for v in values
    ]
    return blank | {"values": claims} | more


def record(operation, field, quote, number=0, **cells):
    cells = [{"column": column, "value": value} for column, value in cells.items()]
    return {
        "field": field,
        "quote": quote,
        "operation": operation,
        "number": number,
        "cells": cells,
    }


JAPAN = Answer(reading(("destinations", "land of sumo", "JP"), objective="TRAVEL"))


def admin(stack):
    return {"Authorization": f"Bearer {stack.staff_token()}"}


async def route(stack, task, *providers, model="some-model"):
    candidates = [{"provider": provider, "model": model} for provider in providers]
    path, body = f"/api/model-routes/{task}", {"candidates": candidates}
    return (await stack.http.put(path, json=body, headers=admin(stack))).raise_for_status().json()


async def usage(customer):
    path, headers = f"{customer.path}/model-usage", customer.headers("agent")
    return (await customer.clients.api.get(path, headers=headers)).raise_for_status().json()


async def outcomes(customer):
    calls = (await usage(customer))["calls"]
    return [[attempt["outcome"] for attempt in call["attempts"]] for call in calls]


def premium(customer):
    return customer.view["recommendations"][0]["quote"]["premium"]["amount_minor"]
