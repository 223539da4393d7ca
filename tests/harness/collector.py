"""An OTLP receiver on loopback, which keeps all that it is sent."""

import re
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import grpc
from opentelemetry.proto.collector.metrics.v1 import metrics_service_pb2 as metrics_pb
from opentelemetry.proto.collector.metrics.v1 import metrics_service_pb2_grpc as metrics_grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as trace_pb
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2_grpc as trace_grpc


class Span(NamedTuple):
    service: str
    name: str
    trace_id: str
    span_id: str
    parent_id: str
    attributes: dict
    linked_traces: list
    has_failed: bool


class Series(NamedTuple):
    """As Prometheus stores it."""

    name: str
    labels: dict
    value: float
    is_gauge: bool


@dataclass
class Collector:
    endpoint: str = ""
    received: list = field(default_factory=list)  # Each request's bytes.
    spans: list = field(default_factory=list)
    latest: dict = field(default_factory=dict)

    @property
    def series(self):
        return list(self.latest.values())

    def total(self, name, **labels):
        return sum(
            s.value for s in self.series if s.name == name and labels.items() <= s.labels.items()
        )

    async def Export(self, request, _context):
        self.received.append(request.SerializeToString())
        if isinstance(request, trace_pb.ExportTraceServiceRequest):
            self.spans += _spans(request)
            return trace_pb.ExportTraceServiceResponse()
        self.latest |= {(s.name, *sorted(s.labels.items())): s for s in _series(request)}
        return metrics_pb.ExportMetricsServiceResponse()


@asynccontextmanager
async def collecting():
    collector, server = Collector(), grpc.aio.server()
    trace_grpc.add_TraceServiceServicer_to_server(collector, server)
    metrics_grpc.add_MetricsServiceServicer_to_server(collector, server)
    collector.endpoint = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    try:
        yield collector
    finally:
        await server.stop(None)


def _spans(request):
    for sent in request.resource_spans:
        service = _plain(sent.resource)["service.name"].removeprefix("coverline-")
        for s in (span for scope in sent.scope_spans for span in scope.spans):
            ids = s.trace_id.hex(), s.span_id.hex(), s.parent_span_id.hex()
            links = [link.trace_id.hex() for link in s.links]
            has_failed = s.status.code == s.status.STATUS_CODE_ERROR
            yield Span(service, s.name, *ids, _plain(s), links, has_failed)


def _series(request):
    """By OpenTelemetry's "Prometheus and OpenMetrics Compatibility", with suffixes."""
    for sent in request.resource_metrics:
        resource = _plain(sent.resource)
        target = {"job": resource["service.name"], "instance": resource["service.instance.id"]}
        for metric in (metric for scope in sent.scope_metrics for metric in scope.metrics):
            kind = metric.WhichOneof("data")
            name = (
                _underscored(metric.name)
                + {"s": "_seconds", "": ""}[re.sub("{.*}", "", metric.unit)]
            )
            for point in getattr(metric, kind).data_points:
                labels = {_underscored(key): value for key, value in _plain(point).items()}
                assert not labels.keys() & target.keys(), metric.name
                labels |= target
                if kind == "histogram":
                    yield from _histogram(name, labels, point)
                else:
                    suffix = "_total" if metric.sum.is_monotonic else ""
                    yield Series(name + suffix, labels, point.as_double or point.as_int, not suffix)


def _histogram(name, labels, point):
    yield Series(f"{name}_count", labels, point.count, False)
    yield Series(f"{name}_sum", labels, point.sum, False)
    for n, bound in enumerate([*point.explicit_bounds, "+Inf"], 1):
        up_to = labels | {"le": str(bound)}
        yield Series(f"{name}_bucket", up_to, sum(point.bucket_counts[:n]), False)


def _underscored(name):
    return re.sub(r"\W+", "_", name)


def _plain(owner):
    return {a.key: str(getattr(a.value, a.value.WhichOneof("value"))) for a in owner.attributes}
