"""The server's side of `keeping.js`, which keeps typed text in the browser until its form is accepted."""

import re
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.crypto import salted_hmac

TAKEN = "xboat_taken_"
# As long as the browser keeps words, in case the tab is closed before another page loads.
COOKIE_LIFE = timedelta(days=90)

_ENTRY_ID = re.compile(r"[0-9a-f]{16}")


def writer(request: HttpRequest) -> dict[str, str]:
    """Give templates an anonymous id for this person, under which the browser stores their typed text."""
    if not request.user.is_authenticated:
        return {}
    mark = salted_hmac("kept words", request.user.get_username(), algorithm="sha256")
    return {"writer": mark.hexdigest()[:16]}


def confirm_taken_forms(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    """Set a cookie that tells the browser to forget the text of a form that has been accepted.

    A form counts as accepted if its view redirects and flashes no error.
    """

    def respond(request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return get_response(request)
        earlier = len(_flashed(request))
        response = get_response(request)
        if not isinstance(response, HttpResponseRedirect) or response.url.startswith(reverse("signin")):
            return response
        entry = request.POST.get("kept", "")
        if _ENTRY_ID.fullmatch(entry) and all(
            one.level < messages.ERROR for one in _flashed(request)[earlier:]
        ):
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(TAKEN + entry, "1", COOKIE_LIFE, secure=secure, samesite="Lax")
        return response

    return respond


def _flashed(request: HttpRequest) -> list[Message]:
    """Return the messages that are waiting for the next page, without using them up."""
    storage = messages.get_messages(request)
    waiting = list(storage)
    storage.used = False  # type: ignore[union-attr]
    return waiting
