"""Opening a link that a message carried to an address that nobody has verified.

The link stays locked. Whoever shows a code from the customer's phone gets another of their own.
"""

import unicodedata
from dataclasses import dataclass
from uuid import uuid4

from coverline.identity.v1.people_pb2 import CheckLinkCodeRequest, SendLinkCodeRequest
from coverline.orchestrator.v1 import orchestrator_pb2 as pb
from orchestrator.clients import Clients
from orchestrator.conversation import texting
from orchestrator.product_cache import ProductCache
from orchestrator.sessions import assignment
from orchestrator.sessions.links import Links
from orchestrator.sessions.model import Session
from servicekit.auth.tokens import Caller
from servicekit.errors import invalid, not_ready
from servicekit.i18n.translator import translator_for
from servicekit.rpc.admission import PublicCaller
from servicekit.rpc.convert import encode


@dataclass(frozen=True, slots=True)
class LinkCodes:
    links: Links
    clients: Clients
    products: ProductCache

    async def send_code(self, visitor: PublicCaller, token: str) -> None:
        caller, session = await self._locked(token)
        request = encode(
            SendLinkCodeRequest,
            party_id=session.party_id,
            locale=session.locale,
            markets=await texting.markets_of(self.products, caller),
            address_digest=texting.address_digest(self.links.hasher, visitor),
        )
        await self.clients.call(self.clients.people.SendLinkCode, request, caller)

    async def unlock(self, token: str, typed: str) -> pb.IssuedLink:
        caller, session = await self._locked(token)
        links, t, link_id = self.links, translator_for(session.locale), uuid4()
        code = "".join(filter(str.isdigit, unicodedata.normalize("NFKC", typed)))
        if len(code) != 6:  # A slip of the thumb costs no try.
            raise invalid("code", t("problems.unfit.CODE"))
        request = CheckLinkCodeRequest(party_id=str(session.party_id), code=code)
        check = self.clients.people.CheckLinkCode
        if not (await self.clients.call(check, request, caller)).accepted:
            raise invalid("code", t("privacy.unlock.wrong"))
        async with links.engine.begin() as db:
            assignment.check_open(await links.store.get(db, session.session_id, lock=True))
            own = await links.issue(db, link_id, session.session_id)
            await links.audit.record(
                db, caller, "link.unlocked", session.session_id, link=str(link_id)
            )
        return pb.IssuedLink(session_id=str(session.session_id), token=own)

    async def _locked(self, token: str) -> tuple[Caller, Session]:
        caller, is_locked = await self.links.holder(token)
        if not (is_locked and caller.session_id):
            raise not_ready("LINK_NOT_LOCKED", "This link needs no code.")
        async with self.links.engine.autocommit() as db:
            return caller, await self.links.store.get(db, caller.session_id)
