from datetime import timedelta
from uuid import uuid4

from servicekit.auth.tokens import Caller, Role, Signer, Verifier
from servicekit.clock import system_clock
from servicekit.crypto.keys import new_key, public_key_of
from tests.harness.refusals import refused


async def test_while_a_signing_key_is_replaced_both_are_believed_for_their_own_issuer():
    old, new, orchestrators = new_key(), new_key(), new_key()
    both = f"{public_key_of(new)}, {public_key_of(old)}"
    verifier = Verifier(both, public_key_of(orchestrators), system_clock)
    caller, later = Caller(uuid4(), Role.AGENT, uuid4()), system_clock() + timedelta(hours=1)

    for key in (old, new):
        token = Signer("identity", key).sign(caller, later)
        assert (await verifier.authenticate(token)).subject == caller.subject
    for signer in (Signer("identity", orchestrators), Signer("orchestrator", old)):
        with refused("INVALID_TOKEN"):
            await verifier.authenticate(signer.sign(caller, later))
