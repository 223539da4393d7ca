"""A customer's page. It is drawn as it is sent, once its brand has been looked up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from fastapi import Request
from fastapi.responses import HTMLResponse
from starlette.types import Receive, Scope, Send

from gateway.customer import branding, embedding
from gateway.middleware.security_headers import CSP, content_policy
from servicekit.i18n.staffed_hours import hours_of
from servicekit.types.brand import Brand


class Owned(Protocol):
    """What a page is about, such as a session. It may have a `partner_id` too."""

    @property
    def tenant_id(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Site:
    """What templates know of the site that they are drawn on."""

    brand: Brand
    logo: str | None
    theme: str | None
    is_embedded: bool

    hours = staticmethod(hours_of)
    news = staticmethod(embedding.news_of)


class Page(HTMLResponse):
    def __init__(
        self,
        draw: Callable[[Site], str],
        about: Owned | None,
        status: int,
        headers: Mapping[str, str] | None,
    ) -> None:
        """With nothing that it is `about`, the page has the brand of the request's host."""
        super().__init__(None, status, headers)
        self._draw, self._about = draw, about

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, about = Request(scope), self._about
        sites = request.app.state.sites
        owner = await (sites.of_tenant(about.tenant_id) if about else sites.at_host(request))
        if is_embedded := embedding.serves(request):
            self.headers[CSP] = content_policy(framed_by=await embedding.framers(sites, about))
        logo, theme = branding.logo_path(owner), branding.theme_path(owner.brand)
        self.body = self.render(self._draw(Site(owner.brand, logo, theme, is_embedded)))
        self.headers["Content-Length"] = str(len(self.body))
        await super().__call__(scope, receive, send)
