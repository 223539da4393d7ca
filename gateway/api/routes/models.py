"""Routes for the language models: which serve each task, their prompts and their usage."""

from coverline.orchestrator.v1.models_pb2_grpc import ModelServiceServicer as Models
from gateway.api.transcode import RpcRouter

router = RpcRouter("models")
router.rpc("GET /model-routes", Models.ListModelRoutes)
router.rpc("PUT /model-routes/{task}", Models.UpdateModelRoute, "candidates")
router.rpc("GET /model-prompts/{task}", Models.ListModelPrompts)
router.rpc("POST /model-prompts/{task}", Models.PublishModelPrompt, "text", status_code=201)
router.rpc("GET /sessions/{session_id}/model-usage", Models.GetModelUsage)
