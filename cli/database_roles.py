"""Each service's database role and URL, derived from the administrator's URL."""

from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from cli.failure import Failure

_LONGEST_NAME = 63  # PostgreSQL cuts a longer one short, which could make two roles one.


def role_name(admin_url: str, service: str) -> str:
    """A service's role. It has the database's name in it, since roles are cluster-wide."""
    name = f"{_database(admin_url)}_{service}"
    if len(name.encode()) > _LONGEST_NAME:
        raise Failure(f"The database's name is too long to make the role {name} from.")
    return name


def role_url(admin_url: str, service: str, password: str) -> str:
    login = f"{quote(role_name(admin_url, service), safe='')}:{quote(password, safe='')}"
    url = urlsplit(admin_url)
    options = [pair for pair in parse_qsl(url.query) if pair[0] not in {"user", "password"}]
    return url._replace(
        netloc=f"{login}@{url.netloc.rpartition('@')[2]}",
        query=urlencode(options, quote_via=quote),
    ).geturl()


def acting_url(admin_url: str, service: str) -> str:
    """The administrator's own login, acting as the service, which needs no other password."""
    acting = [("role", role_name(admin_url, service)), ("search_path", service)]
    url = urlsplit(admin_url)
    return url._replace(query=urlencode(parse_qsl(url.query) + acting, quote_via=quote)).geturl()


def _database(admin_url: str) -> str:
    malformed = Failure(
        "COVERLINE_DATABASE_URL must be like postgresql://USER:PASSWORD@HOST:PORT/DATABASE."
    )
    try:
        url = urlsplit(admin_url)
    except ValueError:
        raise malformed from None
    if url.scheme not in {"postgresql", "postgres"} or not url.path[1:]:
        raise malformed
    return unquote(url.path[1:])
