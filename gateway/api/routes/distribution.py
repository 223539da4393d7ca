"""Routes for a tenant's brand and its partners."""

from coverline.identity.v1.brands_pb2_grpc import BrandServiceServicer as Brands
from coverline.identity.v1.partners_pb2_grpc import PartnerServiceServicer as Partners
from gateway.api.transcode import RpcRouter
from gateway.middleware.limits import UPLOAD

router = RpcRouter("distribution")
router.rpc("GET /brand", Brands.GetBrand)
router.rpc("PUT /brand", Brands.UpdateBrand, "name", openapi_extra=UPLOAD)
router.rpc("POST /brand/preview", Brands.PreviewBrand, "brand", openapi_extra=UPLOAD)
router.rpc("GET /partners", Partners.ListPartners)
router.rpc("POST /partners", Partners.CreatePartner, "name", status_code=201)
router.rpc("GET /partners/{partner_id}", Partners.GetPartner)
router.rpc("PUT /partners/{partner_id}", Partners.UpdatePartner, "name")
