"""Serves attachments."""

from django.http import FileResponse, HttpResponseBase
from django.shortcuts import get_object_or_404

from desk.views.errors import hand_back
from desk.views.guards import Request
from mailturns.attachments import files_open_to


def attachment(request: Request, pk: int) -> HttpResponseBase:
    """Show a plain picture. Send any other file as a download, with a type that no browser will run."""
    found = get_object_or_404(files_open_to(request.user), pk=pk)
    try:
        file = found.file.open("rb")
    except FileNotFoundError:
        advice = "The site’s storage does not have it. Whoever runs the site should check XBOAT_STORAGE."
        return hand_back(request, 404, "This file is missing", advice)
    return FileResponse(
        file,
        as_attachment=not found.is_picture,
        filename=found.name,
        content_type=found.content_type if found.is_picture else "application/octet-stream",
        headers={
            "Content-Security-Policy": "default-src 'none'; sandbox",
            "Cache-Control": "private, no-cache",
        },
    )
