"""Passwords and API keys, exchanged for tokens."""

from datetime import timedelta
from uuid import uuid4

import pytest

from coverline.catalog.v1.catalog_pb2 import ListProductsRequest
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceStub
from coverline.identity.v1.access_pb2 import CreateTokenRequest
from coverline.identity.v1.access_pb2_grpc import AccessServiceStub
from servicekit.client import call
from tests.harness.refusals import refused


@pytest.fixture
def sign_in(stack):
    async def sign_in(address="", **credentials):
        create = AccessServiceStub(stack.channels["identity"]).CreateToken
        metadata = {"x-forwarded-for": address}
        return await call(create, CreateTokenRequest(**credentials), None, metadata=metadata)

    return sign_in


async def test_a_token_opens_another_service_for_an_hour(stack, sign_in):
    list_products = CatalogServiceStub(stack.channels["catalog"]).ListProducts
    by_key = await sign_in(api_key=stack.api_key)
    by_password = await sign_in(email=stack.admin.email.upper(), password=stack.admin.password)
    for token in (by_key, by_password):
        assert (await call(list_products, ListProductsRequest(), token.access_token)).products
    stack.clock.advance(timedelta(minutes=61))
    with refused("TOKEN_EXPIRED"):
        await call(list_products, ListProductsRequest(), by_key.access_token)


async def test_wrong_credentials_all_look_alike(stack, sign_in):
    for credentials in [
        {"api_key": stack.api_key[:-1]},
        {"email": stack.admin.email, "password": "not the password"},
        {"email": "nobody@example.com", "password": stack.admin.password},
    ]:
        with refused("WRONG_CREDENTIALS"):
            await sign_in(**credentials)


async def test_guessing_is_throttled_without_locking_the_owner_out(stack, sign_in, monkeypatch):
    guesser, admin = str(uuid4()), stack.admin
    with monkeypatch.context() as patch:
        patch.setattr("identity_svc.access._check", lambda *_: False)  # Argon2 is slow by design.
        for _ in range(20):
            with refused("WRONG_CREDENTIALS"):
                await sign_in(guesser, email=admin.email, password="guess")
    with refused("SIGN_INS_LIMITED") as limited:
        await sign_in(guesser, email=admin.email, password=admin.password)
    assert 0 < limited.value.retry_after <= 300
    assert await sign_in(email=admin.email, password=admin.password)
