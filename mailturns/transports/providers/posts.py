"""Reads a webhook's post, which may be far larger than Django lets a page's be."""

from dataclasses import dataclass
from urllib.parse import unquote_to_bytes

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpRequest, QueryDict
from django.utils.http import parse_header_parameters

from mailturns.intake.accepting import TOO_LARGE
from mailturns.reading import MAX_BYTES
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
