"""Gets the bytes and envelope recipients of a mail out of a provider's post.

Postmark's and Mailgun's posts are read here, since Anymail's parser raises on some malformed mail.
"""

import json
import re
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from email.utils import quote
from typing import Any
from urllib.parse import unquote_to_bytes

from anymail.signals import AnymailInboundEvent
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpRequest, QueryDict
from django.utils.http import parse_header_parameters

from mailturns.intake.accepting import TOO_LARGE
from mailturns.reading import MAX_BYTES
from mailturns.transports.providers.rebuilding import File, rebuild
from traveller.errors import Refusal

# A provider may send a mail both whole and in parts, and escape each.
MOST_BYTES = 6 * MAX_BYTES


@dataclass(frozen=True)
class PostedField:
    name: str
    data: bytes
    filename: str | None = None
    content_type: str = ""


class Post(HttpRequest):
    """A copy of a request with its form parsed here. Django would limit its size, and alter 8-bit fields."""

    body = b""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__()
        if int(request.META.get("CONTENT_LENGTH") or 0) > MOST_BYTES:
            raise Refusal(TOO_LARGE)
        self.method, self.path, self.META, self.GET = request.method, request.path, request.META, request.GET
        self.content_type, self.body = request.content_type, request.read(MOST_BYTES)
        self.fields: list[PostedField] = []
        if self.content_type == "multipart/form-data":
            self.fields = _multipart(self.body, (request.content_params or {})["boundary"])
        elif self.content_type == "application/x-www-form-urlencoded":
            self.fields = _urlencoded(self.body)
        form = QueryDict(mutable=True)
        for field in self.fields:
            if field.filename is None:
                form.appendlist(field.name, field.data.decode(errors="replace"))
            else:
                # Django raises on a name such as "..".
                name = field.filename.replace("/", "_").strip(".") or "attachment"
                upload = SimpleUploadedFile(name, field.data, field.content_type)
                self.FILES.appendlist(field.name, upload)
        self.POST = form  # type: ignore[assignment]  # the stubs know only the frozen form


def _urlencoded(body: bytes) -> list[PostedField]:
    pairs = (pair.replace(b"+", b" ").partition(b"=") for pair in body.split(b"&"))
    return [
        PostedField(unquote_to_bytes(name).decode(errors="replace"), unquote_to_bytes(value))
        for name, _, value in pairs
    ]


def _multipart(body: bytes, boundary: str) -> list[PostedField]:
    _, *parts, end = (b"\r\n" + body).split(f"\r\n--{boundary}".encode())
    if not end.startswith(b"--"):
        raise ValueError("The form was cut short.")
    return [_field(part) for part in parts]


def _field(part: bytes) -> PostedField:
    head, _, data = part.partition(b"\r\n\r\n")
    lines = (line.partition(":") for line in head.decode(errors="replace").split("\r\n"))
    headers = {name.lower(): value.strip() for name, _, value in lines}
    _, options = parse_header_parameters(headers["content-disposition"])
    return PostedField(options["name"], data, options.get("filename"), headers.get("content-type", ""))


@dataclass(frozen=True)
class Inbound:
    raw: bytes
    recipient: str | None

    @property
    def envelope_to(self) -> list[str]:
        addresses = (address.strip() for address in (self.recipient or "").split(","))
        return [address for address in addresses if address and address.isprintable()]


def from_postmark(post: Post) -> Inbound:
    fields = json.loads(post.body)
    if fields.get("RecordType", "Inbound") != "Inbound":
        raise ValueError("This is an event, which belongs at the tracking webhook.")
    raw = fields.get("RawEmail") or ""
    # JSON holds characters, so 8-bit text in any charset but UTF-8 no longer matches its label.
    is_intact = raw and (raw.isascii() or not re.search(r'charset=(?!"?utf-8)', raw, re.I))
    mail = raw.encode(errors="replace") if is_intact else _rebuild_postmark(fields)
    return Inbound(mail, fields.get("OriginalRecipient"))


def _rebuild_postmark(fields: dict[str, Any]) -> bytes:
    def addresses(people: list[dict[str, str]] | None) -> str:
        return ", ".join(f'"{quote(one.get("Name") or "")}" <{one["Email"]}>' for one in people or [])

    headers = [(header["Name"], header["Value"] or "") for header in fields.get("Headers") or []]
    lifted = {
        "From": addresses([fields["FromFull"]]),
        "To": addresses(fields.get("ToFull")),
        "Cc": addresses(fields.get("CcFull")),
        "Reply-To": fields.get("ReplyTo"),
        "Subject": fields.get("Subject"),
        "Date": fields.get("Date"),
    }
    headers += [(name, value) for name, value in lifted.items() if value]
    files = [
        File(
            file.get("Name") or "",
            file.get("ContentType") or "",
            # The sample that Postmark's Check button posts has Data for Content.
            b64decode(file.get("Content") or file.get("Data") or ""),
            file.get("ContentID") or "",
        )
        for file in fields.get("Attachments") or []
    ]
    return rebuild(headers, fields.get("TextBody") or "", fields.get("HtmlBody") or "", files)


def from_mailgun(post: Post) -> Inbound:
    if "attachments" in post.POST:
        raise ValueError("The route must use forward(), not store(), which leaves out the attachments.")
    raw = next((field.data for field in post.fields if field.name == "body-mime"), None)
    return Inbound(_rebuild_mailgun(post) if raw is None else raw, post.POST.get("recipient"))


def _rebuild_mailgun(post: Post) -> bytes:
    headers = [(name, str(value)) for name, value in json.loads(post.POST.get("message-headers", ""))]
    content_ids = {name: cid for cid, name in json.loads(post.POST.get("content-id-map", "{}")).items()}
    files = [
        File(field.filename or "", field.content_type, field.data, content_ids.get(field.name, ""))
        for field in post.fields
        if re.fullmatch(r"attachment-\d+", field.name)
    ]
    text, html = ("\n".join(post.POST.getlist(name)) for name in ("body-plain", "body-html"))
    return rebuild(headers, text, html, files)


def from_event(event: AnymailInboundEvent) -> Inbound:
    """Return any other provider's mail as Anymail has parsed it, with its headers left as they came."""
    message = event.message
    policy = message.policy.clone(refold_source="none", utf8=True)
    return Inbound(message.as_bytes(policy=policy), message.envelope_recipient)


READERS: dict[str, Callable[[Post], Inbound]] = {"postmark": from_postmark, "mailgun": from_mailgun}
