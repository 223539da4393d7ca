"""A secret that is sent in an HTTP header."""

from typing import Annotated

from pydantic import AfterValidator, SecretStr


def _fits_a_header(token: SecretStr) -> SecretStr:
    if not ((text := token.get_secret_value()).isascii() and text.isprintable()):
        raise ValueError("a token must be one line of ASCII")
    return token


HeaderToken = Annotated[SecretStr, AfterValidator(_fits_a_header)]
