"""What becomes of libpq's options in a database URL."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from servicekit.db.urls import for_asyncpg, for_psycopg
from servicekit.errors import Misconfigured

URL = "postgresql://shop:secret@db.example/sales"


@pytest.fixture(autouse=True)
def roots(monkeypatch, tmp_path):
    (file := tmp_path / "roots.pem").touch()
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    return str(file)


def options_of(url):
    return dict(parse_qsl(urlsplit(url).query))


@pytest.mark.parametrize("query", ["sslrootcert=system", "sslmode=require&channel_binding=require"])
def test_the_server_is_verified_against_the_systems_authorities(query, roots):
    target = for_asyncpg(f"{URL}?{query}")

    assert options_of(target.url) == {"sslmode": "verify-full", "sslrootcert": roots}


def test_psycopg_keeps_channel_binding_and_is_told_where_the_authorities_are(roots):
    options = options_of(for_psycopg(f"{URL}?sslrootcert=system&channel_binding=require"))

    assert (options["channel_binding"], options["sslrootcert"]) == ("require", roots)


def test_the_time_to_connect_is_the_urls():
    assert for_asyncpg(f"{URL}?connect_timeout=30") == (URL, 30, {})


@pytest.mark.parametrize(
    "query", ["sslrootcert=system&sslmode=require", "connect_timeout=soon", "gssencmode=require"]
)
def test_an_option_that_cannot_be_honoured_is_refused(query):
    with pytest.raises(Misconfigured, match=query.partition("=")[0]):
        for_asyncpg(f"{URL}?{query}")
