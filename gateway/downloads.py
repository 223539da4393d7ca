"""Answers that are files, for the API and the pages alike."""

from fastapi import Response

from coverline.application.v1.archive_pb2 import SaleFile, SaleSummary
from coverline.application.v1.outreach_pb2 import ReportDocument
from coverline.orchestrator.v1.privacy_pb2 import PersonExport


def attachment(content: bytes, media_type: str, filename: str) -> Response:
    """A download. `filename` goes into a header unescaped, so it must never be user input."""
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, headers=headers, media_type=media_type)


def pdf(document: SaleSummary | ReportDocument) -> Response:
    return attachment(document.pdf, "application/pdf", document.filename)


def sale_file(file: SaleFile) -> Response:
    """The sale file, byte for byte as it was signed."""
    return attachment(file.document.encode(), "application/json", f"sale-{file.case_id}.json")


def export(person: PersonExport) -> Response:
    return attachment(person.zip, "application/zip", person.filename)
