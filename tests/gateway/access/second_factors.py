"""The table's rows for second factors."""

from tests.gateway.access.rows import ADMINS, PUBLIC, STAFF, page, rpc

WRONG = {"secret": "{sign_in}", "code": "wrong", "answers": "WRONG_CODE"}

# fmt: off
SECOND_FACTORS = [
    rpc("SecondFactorService.ConfirmSignIn", PUBLIC, secret="{sign_in}", code=None),
    rpc("SecondFactorService.GetSecondFactor", PUBLIC, secret="{sign_in}"),
    rpc("SecondFactorService.AddSecondFactor", PUBLIC, **WRONG),
    *(rpc(f"SecondFactorService.{name}", PUBLIC, secret="{sign_in}", code="wrong")
      for name in ("ReplaceRecoveryCodes", "RemoveSecondFactor")),
    rpc("SecondFactorService.GetSignInPolicy", ADMINS, "GET /api/sign-in-policy"),
    rpc("SecondFactorService.UpdateSignInPolicy", ADMINS, "PUT /api/sign-in-policy",
        second_factor_required=False),

    page("GET /console/sign-in/code", STAFF),
    page("POST /console/sign-in/code", STAFF),
    page("GET /console/sign-in/second-factor", STAFF),
    page("POST /console/sign-in/second-factor", STAFF),
    page("POST /console/staff", ADMINS),
]
# fmt: on
