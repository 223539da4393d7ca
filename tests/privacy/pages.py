"""The console's pages for personal data, for its tour."""

from urllib.parse import quote

from tests.privacy.people import Office, Someone


async def console_pages(stack, markup):
    """Addresses by route, with `markup` wherever a person could have written it."""
    office, dana = Office(stack), Someone(stack, full_name=f"Dana {markup}")
    await dana.visit("OTP_CODE")
    relative = await dana.but(full_name=f"Kim {markup}").visit("OTP_CODE")
    export = await office.export(party_ids=[relative.party_id])
    erasure = await office.erase(named={"full_name": "Kim Lee", "date_of_birth": "1950-01-01"})
    return {
        "/console/people": [f"/console/people?q={quote(dana.details['email'])}"],
        "/console/people/named": ["/console/people/named"],
        "/console/people/{party_id:uuid}": [f"/console/people/{relative.party_id}"],
        "/console/people/requests/{privacy_request_id:uuid}": [
            f"/console/people/requests/{each['privacy_request_id']}" for each in (export, erasure)
        ],
    }
