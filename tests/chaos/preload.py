"""Imported by the process that the fleet's are forked from.

Loading code is most of what a start costs, and a run makes over a hundred starts.
"""

from importlib import import_module

from cli.loading import loading_code

with loading_code(held=False):
    for module in ("cli.migrate", "cli.serve", "tests.chaos.child"):
        import_module(module)
    for package in (
        "gateway", "orchestrator", "identity_svc", "catalog_svc", "application_svc", "sandbox",
    ):  # fmt: skip
        import_module(f"{package}.bootstrap")
    import_module("orchestrator.nlu").warm_up()
