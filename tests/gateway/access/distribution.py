"""The table's rows for brands, partners and carriers."""

from tests.gateway.access.rows import (
    ADMINS,
    CARRIER,
    CUSTOMER,
    FOR_ADMIN,
    MANAGERS,
    ORCHESTRATOR,
    PUBLIC,
    STAFF,
    page,
    rpc,
)

PARTNER_ROUTE = "/api/partners/{partner_id}"
FRAMED = "/embed/{token}/c/{session_id:uuid}"

# fmt: off
DISTRIBUTION = [
    rpc("BrandService.GetBrand", ADMINS, "GET /api/brand"),
    rpc("BrandService.UpdateBrand", ADMINS, "PUT /api/brand", name="Acme", color="none"),
    rpc("BrandService.PreviewBrand", ADMINS, "POST /api/brand/preview", brand={"name": "Acme"}),
    rpc("BrandService.ResolveBrand", PUBLIC),
    rpc("BrandService.ListChangedBrands", ORCHESTRATOR, spans_tenants=True),

    rpc("PartnerService.ListPartners", STAFF, "GET /api/partners"),
    rpc("PartnerService.CreatePartner", ADMINS, "POST /api/partners", name="Shop"),
    rpc("PartnerService.GetPartner", STAFF | ORCHESTRATOR, f"GET {PARTNER_ROUTE}"),
    rpc("PartnerService.UpdatePartner", ADMINS, f"PUT {PARTNER_ROUTE}", name="Shop"),
    rpc("PartnerService.GetPartnerOrigins", PUBLIC),

    rpc("OutcomeService.ReportOutcome", MANAGERS | CARRIER,
        "POST /api/applications/{application_id}/outcome", status="ISSUED"),
    rpc("ApplicationService.RecordOutcome", FOR_ADMIN, status="ISSUED"),
    rpc("LedgerService.ListLedgerEntries", MANAGERS, "GET /api/sales", "GET /api/sales.csv"),
    rpc("LedgerService.SumSales", STAFF, "GET /api/sales/totals"),
    rpc("LedgerService.FindSales", STAFF, "GET /api/sales/search", query="CL-NONE"),
    page("GET /console/dashboard/sales.csv", MANAGERS),

    page("GET /brand/themes/{digits}.css", PUBLIC, digits="0b6259"),
    page("GET /brand/logos/{tenant_id:uuid}.png", PUBLIC, tenant_id="{tenant}"),
    page("GET /embed.js", PUBLIC),
    page("GET /embed/{token}", PUBLIC, token="{other_link}"),
    *(page(f"GET {FRAMED}{part}", CUSTOMER, token="{link}")
      for part in ("", "/changes", "/transcript", "/link", "/summary.pdf")),
    page(f"POST {FRAMED}", CUSTOMER, token="{link}", prompt_id="{attempt_id}", action="REPEAT"),

    page("GET /console/brand", ADMINS),
    page("POST /console/brand", ADMINS, name="Acme"),
    page("GET /console/partners", ADMINS),
    page("GET /console/partners/new", ADMINS),
    page("POST /console/partners/new", ADMINS, name="Shop"),
    page("GET /console/partners/{partner_id:uuid}", ADMINS),
    page("POST /console/partners/{partner_id:uuid}", ADMINS, name="Shop"),
]
# fmt: on
