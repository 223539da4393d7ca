"""What a mail that has come back is: a reply, a bounce (RFC 3464) or a complaint (RFC 5965)."""

import re
from email import message_from_bytes, policy
from email.message import EmailMessage, Message
from html import unescape

from application_svc.outreach.adapters.reply_addresses import ReplyAddresses
from application_svc.outreach.model.messages import EventKind, ProviderEvent

_RECIPIENT_HEADERS = {"to", "cc", "delivered-to", "x-original-to", "envelope-to"}
_COMPLAINTS = {"abuse", "fraud", "other"}
_STATUS_CODE = re.compile(r"\b[45]\.\d{1,3}\.\d{1,3}\b")
_DAEMON = re.compile(r"\b(mailer-daemon|postmaster)\b", re.IGNORECASE)
_ONLY_LATE = re.compile(r"delay|warning", re.IGNORECASE)
_NOT_THEIR_WORDS = re.compile(r"<blockquote.*|<(style|script|head)\b.*?(</\1>|$)", re.I | re.S)
_LINE_END = re.compile(r"<(br|/p|/div|/tr|hr)\b", re.IGNORECASE)
_TAG = re.compile(r"<[^<>]*>")


def read_incoming(content: bytes, event_id: str, addresses: ReplyAddresses) -> ProviderEvent | None:
    """None if it is about no mail of ours, or says nothing, like an out-of-office note."""
    mail = message_from_bytes(content, EmailMessage, policy=policy.default)
    kind, code = _kind_of(mail)
    recipients = (value for name, value in mail.raw_items() if name.lower() in _RECIPIENT_HEADERS)
    message_id = addresses.message_in(" ".join(recipients))
    if message_id is None and kind is not EventKind.REPLIED:
        # A report can come to the plain address, and then has ours among the headers it returns.
        message_id = addresses.message_in(content.decode("latin-1"))
    if kind is None or message_id is None:
        return None
    text = _words_of(mail) if kind is EventKind.REPLIED else ""
    return ProviderEvent(event_id, kind, message_id, text=text, provider_code=code)


def _kind_of(mail: EmailMessage) -> tuple[EventKind | None, str | None]:
    if mail.get_content_type() == "multipart/report":
        return _kind_of_report(mail)
    if "X-Failed-Recipients" in mail or _DAEMON.search(_raw(mail, "From")):
        if _ONLY_LATE.search(_raw(mail, "Subject")):
            return None, None
        return EventKind.BOUNCED, _code_in(_words_of(mail))
    is_automatic = (
        _raw(mail, "Auto-Submitted") not in {"", "no"}
        or _raw(mail, "Precedence") in {"auto_reply", "bulk", "junk"}
        or "X-Autoreply" in mail
    )
    return None if is_automatic else EventKind.REPLIED, None


def _kind_of_report(mail: EmailMessage) -> tuple[EventKind | None, str | None]:
    """Each block of a report's fields is parsed as the headers of a part."""
    for part in mail.walk():
        if _raw(part, "Action") == "failed":
            return EventKind.BOUNCED, _code_in(_raw(part, "Status"))
        if _raw(part, "Feedback-Type") in _COMPLAINTS:
            return EventKind.COMPLAINED, None
    return None, None


def _words_of(mail: EmailMessage) -> str:
    """The body, or the subject if that is all there is."""
    words = ""
    if body := mail.get_body(("plain", "html")):
        content = body.get_payload(decode=True)
        assert isinstance(content, bytes), "a body is not multipart"
        try:
            words = content.decode(body.get_content_charset("utf-8"), "replace")
        except LookupError:
            words = content.decode("utf-8", "replace")
        if body.get_content_subtype() == "html":
            own = _LINE_END.sub(r"\n\g<0>", _NOT_THEIR_WORDS.sub("", words))
            words = unescape(_TAG.sub("", own))
    return words.strip() or str(mail.get("Subject", "")).encode(errors="replace").decode()


def _raw(part: Message, name: str) -> str:
    """A header in lower case, unparsed, since anyone can send a malformed one."""
    found = (value for key, value in part.raw_items() if key.lower() == name.lower())
    return str(next(found, "")).strip().lower()


def _code_in(text: str) -> str | None:
    return found[0] if (found := _STATUS_CODE.search(text)) else None
