"""Logos, and setting a brand."""

from base64 import b64encode
from io import BytesIO

from PIL import Image

from tests.gateway.customers import bearer

WEEKDAYS = [
    {"day": day, "opens": "09:00", "closes": "18:00"}
    for day in ("MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY")
]


def image(size=(96, 48), color="#d9480f", kind="PNG", **options):
    Image.new("RGB", size, color).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def encoded(content):
    return b64encode(content).decode()


async def put_brand(stack, admin, **brand):
    return await stack.http.put("/api/brand", json=brand, headers=bearer(admin))


async def set_brand(stack, admin, **brand):
    response = await put_brand(stack, admin, **brand)
    assert response.status_code == 200, response.text
    return response.json()
