"""The one error that the command reports in words instead of with a traceback."""

from typing import Any, NoReturn

import typer
from typer.core import TyperGroup

from servicekit.errors import Misconfigured


class Failure(Exception):
    """Something that whoever ran the command can put right. The message says how."""


class ExplainingGroup(TyperGroup):
    """The root of the commands, which explains the failures of every one."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (Failure, Misconfigured) as failure:
            _fail(str(failure))
        except OSError as error:
            if error.filename is None:
                raise
            _fail(f"{error.filename}: {error.strerror}.")


def _fail(message: str) -> NoReturn:
    typer.secho(message, fg="red", err=True)
    raise typer.Exit(1)
