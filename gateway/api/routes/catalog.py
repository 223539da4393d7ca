"""Routes for products: reading, pricing and publishing them."""

from typing import Any

from coverline.catalog.v1.adjudication_pb2_grpc import AdjudicationServiceServicer as Adjudication
from coverline.catalog.v1.catalog_pb2_grpc import CatalogServiceServicer as Catalog
from coverline.catalog.v1.publishing_pb2_grpc import PublishingServiceServicer as Publishing
from gateway.api.transcode import RpcRouter
from gateway.middleware.limits import DRAFT_UPLOAD

_WITH_FILES: dict[str, Any] = {"openapi_extra": DRAFT_UPLOAD, "deadline": 60}

router = RpcRouter("catalog")
router.rpc("GET /products", Catalog.ListProducts)
router.rpc("GET /products/{code}", Catalog.GetProduct)
router.rpc("GET /products/{code}/definition", Catalog.GetProductDefinition)
router.rpc("POST /products/{code}/retire", Publishing.RetireProduct)
router.rpc("POST /prices", Catalog.PriceProducts, "market")
router.rpc("POST /evaluations", Catalog.EvaluateProducts, "market", "objective")
router.rpc("POST /adjudications", Adjudication.AdjudicateWithdrawal, "product_code", "price")
router.rpc("POST /catalog/check", Publishing.CheckDraft, "draft", **_WITH_FILES)
router.rpc("POST /catalog/rehearse", Publishing.RehearseDraft, "draft", **_WITH_FILES)
router.rpc("POST /catalog/publish", Publishing.PublishDraft, "draft", **_WITH_FILES)
router.rpc("GET /catalog/versions", Publishing.ListVersions)
router.rpc("GET /catalog/files/{code}", Publishing.ExportVersion)
