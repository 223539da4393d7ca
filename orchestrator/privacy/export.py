"""Gathers all that every service holds of a person into one zip: JSON, and a page to read."""

import asyncio
from dataclasses import dataclass
from uuid import UUID

from pydantic_core import to_json
from sqlalchemy import select

from coverline.application.v1.records_pb2 import ExportRecordsRequest
from coverline.identity.v1.people_pb2 import ExportPartyRequest
from orchestrator.clients import Clients
from orchestrator.privacy import export_page
from orchestrator.privacy.erase import named_by_others
from orchestrator.privacy.model import Plan
from orchestrator.sessions.store import SessionStore
from orchestrator.tables import model_calls
from servicekit.auth.tokens import Caller
from servicekit.crypto.sealing import Sealer
from servicekit.db.engine import Engine
from servicekit.errors import Code, ServiceError
from servicekit.rpc.convert import encode, to_dict
from servicekit.zip_files import zip_of


@dataclass(frozen=True, slots=True)
class Exporter:
    engine: Engine
    store: SessionStore
    model_output: Sealer
    clients: Clients

    async def export(self, caller: Caller, plan: Plan) -> bytes:
        mentions = await named_by_others(self.clients, caller, plan)
        # The rest of such an application is its own customer's, and so is not given.
        named = [{"is_sold": bool(m.keep_time), "kept_until": m.keep_time} for m in mentions]
        person = {"names": plan.names, "parties": list(plan.sessions), "named_by_others": named}
        files = {"person.json": to_json(person, indent=2).decode()}
        for party_id, session_id in plan.sessions.items():
            files |= await self._of_party(caller, party_id, session_id)
            if session_id:
                files[f"conversations/{session_id}.json"] = await self._of_session(session_id)
        page = await asyncio.to_thread(export_page.page_of, files)
        return await asyncio.to_thread(zip_of, [(export_page.NAME, page), *sorted(files.items())])

    async def _of_party(
        self, caller: Caller, party_id: UUID, session_id: UUID | None
    ) -> dict[str, str]:
        clients = self.clients
        request = encode(ExportRecordsRequest, party_id=party_id, case_id=session_id)
        files = dict((await clients.call(clients.records.ExportRecords, request, caller)).files)
        try:
            party = encode(ExportPartyRequest, party_id=party_id)
            files |= (await clients.call(clients.people.ExportParty, party, caller)).files
        except ServiceError as error:
            if error.code is not Code.NOT_FOUND:  # Or else it has expired in the meantime.
                raise
        return files

    async def _of_session(self, session_id: UUID) -> str:
        calls = model_calls.c
        said = select(model_calls).where(
            calls.thread_id == session_id, calls.output_sealed.is_not(None)
        )
        async with self.engine.autocommit() as db:
            session = await self.store.get(db, session_id)
            messages = await self.store.messages(db, session, with_private=True)
            inputs = await self.store.all_inputs(db, session_id)
            outputs = (await db.execute(said.order_by(calls.create_time))).all()
        document = {
            "session": to_dict(session.summary()),
            "messages": [to_dict(message) for message in messages],
            "inputs": [
                each.model_dump(mode="json", include={"text", "reply"}, exclude_defaults=True)
                for each in inputs
            ],
            "model_output": [
                self.model_output.open(row.output_sealed, row.id).decode() for row in outputs
            ],
        }
        return to_json(document, indent=2).decode()
