"""The MCP server. It keeps nothing between requests, so any replica can answer any of them."""

import logging
from importlib.metadata import version

from fastapi import Response
from mcp.server.mcpserver import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from mcp_types import ToolAnnotations
from starlette.types import Receive, Scope, Send

from gateway.assistants import tools

_INSTRUCTIONS = """\
Insurance that you can price for your user. List the products, gather what one needs, get its exact
price, and then give your user a checkout link. Only they can consent, declare and confirm, on that
page. Quote prices and clauses as they are given, and never estimate or reword them."""

# Its INFO lines can quote a tool's arguments.
logging.getLogger("mcp").setLevel(logging.WARNING)

_SERVER: MCPServer[None] = MCPServer(
    "coverline",
    instructions=_INSTRUCTIONS,
    version=version("coverline"),
    log_level=None,
    subscriptions=False,
)
for _tool in tools.list_products, tools.get_prices, tools.quote_clause, tools.get_checkout_status:
    _SERVER.add_tool(_tool, annotations=ToolAnnotations(read_only_hint=True))
_SERVER.add_tool(tools.create_checkout_link, annotations=ToolAnnotations(destructive_hint=False))

# That defence is for a server that trusts whoever can reach it. This one takes only a bearer token.
_ANY_HOST = TransportSecuritySettings(enable_dns_rebinding_protection=False)


class Exchange(Response):
    """Has the SDK read the request and send the response."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        _SERVER.streamable_http_app(
            stateless_http=True, json_response=True, transport_security=_ANY_HOST
        )
        manager = _SERVER.session_manager  # A new one, since each can be run only once.
        async with manager.run():
            await manager.handle_request(scope, receive, send)
