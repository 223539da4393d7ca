"""Follow-up runs, which the HTTP API calls workflows."""

from typing import Any

from fastapi import Response
from pydantic import Field, create_model

from coverline.orchestrator.v1 import runs_pb2 as pb
from coverline.orchestrator.v1.runs_pb2_grpc import RunServiceServicer as Runs
from gateway.api.transcode import RpcRouter
from gateway.schemas.models import answer_of
from servicekit.rpc.convert import to_dict

_Workflow = create_model(
    "Workflow",
    __base__=answer_of(pb.Run.DESCRIPTOR),
    report_path=(str | None, Field(description="Once it is COMPLETED. Add `.pdf` for a PDF.")),
)


def _workflow(run: pb.Run, _response: Response) -> dict[str, Any]:
    is_reported = run.status == pb.RUN_STATUS_COMPLETED
    return to_dict(run) | {
        "report_path": f"/api/workflows/{run.run_id}/report" if is_reported else None
    }


_ONE: dict[str, Any] = {"reply": _workflow, "response_model": _Workflow}

router = RpcRouter("follow-up")
router.rpc("POST /workflows", Runs.StartRun, "lead_id", status_code=202, **_ONE)
router.rpc("POST /workflows/batch", Runs.StartRuns, status_code=202, deadline=120)
router.rpc("GET /workflows", Runs.ListRuns)
router.rpc("GET /workflows/{run_id}", Runs.GetRun, **_ONE)
router.rpc("POST /workflows/{run_id}/retry", Runs.RetryRun, status_code=202, **_ONE)
router.rpc("POST /workflows/{run_id}/cancel", Runs.CancelRun, **_ONE)
