"""A case as a gRPC message, with its progress."""

from application_svc.cases.model.case import Case
from application_svc.cases.rules.progress import progress
from coverline.application.v1 import application_pb2 as pb
from servicekit.clock import Clock
from servicekit.rpc.convert import encode


def case_reply(case: Case, clock: Clock) -> pb.Case:
    return encode(pb.Case, case, progress=progress(case, clock()))
