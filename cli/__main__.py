"""`python -m cli`, which is how a stack starts its processes whatever is on PATH."""

from cli.main import app

app(prog_name="coverline")
