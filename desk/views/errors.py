"""Error pages. Each shows whatever was typed in the form that failed, so that it can be copied."""

from contextlib import suppress

from django.conf import settings
from django.core.exceptions import TooManyFilesSent
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from campaign.damage import describe, how_to_mend
from campaign.site_problems import full_disk
from desk.form_keys import FORM_KEY
from desk.kept_words import writer

# How the names of the fields that hold someone's own words begin.
WRITING = (
    *("prose", "aside-", "changes", "state-", "arg-", "text", "message", "word", "description"),
    *("standing_orders", "away_note", "invitation", "because", "to_one", "to_other", "remarks"),
)
TOO_MANY_FILES = (
    f"That is more than {settings.DATA_UPLOAD_MAX_NUMBER_FILES} files. Zip them, and choose the zip."
)


def typed_text(request: HttpRequest) -> list[str]:
    with suppress(Exception):  # reading the form may be the very thing that failed
        return [text for name, text in request.POST.items() if name.startswith(WRITING) and str(text).strip()]  # type: ignore[misc]
    return []


def hand_back(request: HttpRequest, status: int, title: str, advice: str, **more: object) -> HttpResponse:
    """Return an error page with the posted text. It uses no context processors, so it needs no database."""
    context = {"title": title, "advice": advice, "typed": typed_text(request), **more}
    return HttpResponse(
        render_to_string("desk/common/error.html", context),
        status=status,
        headers={"Cache-Control": "no-store"},
    )


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return hand_back(
        request, 403, "The form was out of date", "Nothing was changed. Go back, reload and try again."
    )


def still_at_work(request: HttpRequest) -> HttpResponse:
    advice = (
        "The first is still being worked on, or was interrupted, so this one did nothing. "
        "Reload, and check whether the first took effect before you send it again."
    )
    return hand_back(request, 409, "That form was sent twice", advice)


def signed_out(request: HttpRequest) -> HttpResponse:
    advice = "Nothing was changed. Sign in again in another tab, and then copy your words there."
    return hand_back(request, 403, "Your sign-in has run out", advice, sign_in=True)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFilesSent):
        return hand_back(request, 400, "Too many files", TOO_MANY_FILES)
    advice = (
        "It was too large, or came by an address that this site does not know. "
        "Whoever runs the site names its address in XBOAT_URL."
    )
    return hand_back(request, 400, "That request was not understood", advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return hand_back(request, 403, "Not allowed", "That is not yours to do, so nothing was changed.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Return the 404 page, with the reader's id so that it shows any text their browser kept for it."""
    mark = writer(request) if hasattr(request, "user") else {}
    if FORM_KEY in request.POST:
        advice = "It has been removed since you opened the page, or is no longer yours. Nothing was changed."
        return hand_back(request, 404, "That is no longer there", advice, **mark)
    advice = "There is no such page, or it is not yours to see."
    return hand_back(request, 404, "Nothing here", advice, **mark)


def damaged(request: HttpRequest, cause: str) -> HttpResponse:
    """Return the page for a damaged database. It names no file, since anyone can see it."""
    advice = (
        f"{describe(cause)} Until it is mended, nothing can be changed, and mail waits with its sender. "
        "The rest is for whoever runs this site."
    )
    # Every other piece is a command.
    mending = how_to_mend(with_paths=False).split("`")
    return hand_back(request, 503, "The database is damaged", advice, mending=mending)


def fault(request: HttpRequest) -> HttpResponse:
    if full_disk():
        return hand_back(request, 500, "The disk is full", "Whoever runs this site must free some space.")
    return hand_back(request, 500, "Something went wrong", "The fault is Xboat’s, and its log has the cause.")
