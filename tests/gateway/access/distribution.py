"""The table's rows for brands and partners."""

from tests.gateway.access.rows import ADMINS, ORCHESTRATOR, PUBLIC, STAFF, rpc

PARTNER_ROUTE = "/api/partners/{partner_id}"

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
]
# fmt: on
