"""A mistake in a product, and where in the product it is."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

Place = tuple[str | int, ...]  # The keys and list positions that lead to a value.


class Flaw(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{'.'.join(map(str, place))}: {cause}" if place else cause)
        self.place = place
        self.cause = cause


class WrongPremium(Flaw):
    """An example that would hold if it expected these amounts, of those kinds that it has."""

    def __init__(
        self,
        place: Place,
        cause: str,
        actual: str,
        lines: Mapping[str, str] | None = None,
        commission: str | None = None,
    ) -> None:
        super().__init__(place, cause)
        self.actual, self.lines, self.commission = actual, lines, commission


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Gives a place to any ValueError raised inside, so that a check need only state the cause."""
    try:
        yield
    except Flaw as inner:
        raise Flaw((*place, *inner.place), inner.cause) from None
    except ValueError as error:
        raise Flaw(place, str(error)) from None


def unknown(what: str, name: str, known: Iterable[str]) -> ValueError:
    names = list(known)
    close = get_close_matches(name, names, n=1)
    advice = f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(names)}."
    return ValueError(f"'{name}' is not {what}. {advice if names else 'There are none.'}")


def check_names(key: str, names: Iterable[str], what: str, known: Collection[str]) -> None:
    with at(key):
        if unknown_names := [name for name in names if name not in known]:
            raise unknown(what, unknown_names[0], known)
