"""Makes every form safe to send twice: the repeat does nothing, and is redirected as the first was.

A repeat has the same address, key, fields and files, so a form that is corrected and sent again is not one.
The record is committed before the view runs, so that a view may call the network or run its own
transactions. After a crash between the two, the form may not have been acted on, but never twice.
"""

import hashlib
import logging
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from campaign.limits import HourlyLimit, TooMany
from campaign.models import SentForm
from desk.form_keys import FORM_KEY
from desk.proxies import client_of
from desk.views.errors import still_at_work

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=1)
# How long after the first a repeat still waits for its answer.
PATIENCE = timedelta(seconds=30)
PAUSE_SECONDS = 0.05
FROM_A_STRANGER = HourlyLimit(60, "forms have been recorded from your network")


class StopRepeats(MiddlewareMixin):
    """Record a form before its view runs, or answer a repeat. It comes after the CSRF and sign-in checks."""

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> HttpResponse | None:
        # A provider's webhook is no form of ours, and must be the first to read its body.
        if getattr(view, "csrf_exempt", False) or FORM_KEY not in request.POST or _is_flood(request):
            return None
        digest = _digest(request)
        while True:
            sent, is_first = SentForm.objects.get_or_create(digest=digest)
            if is_first:
                request.sent_form = sent  # type: ignore[attr-defined]
                return None
            is_old = timezone.now() - sent.sent_at > PATIENCE
            if sent.landing:
                if is_old:  # after a double click, the first one's own message is still to be shown
                    messages.info(request, "That form was sent before, so nothing was done again.")
                return HttpResponseRedirect(sent.landing)
            if is_old:
                return still_at_work(request)
            time.sleep(PAUSE_SECONDS)


def record_landing(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[..., HttpResponse]:
    """Store where a form redirected to. List it before the sessions, so a repeat finds the messages saved."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if sent := getattr(request, "sent_form", None):
            try:
                _settle(sent, _landing(request, response))
            except DatabaseError as error:  # the action stands, so its answer must too
                logger.warning("The outcome of a form was not recorded: %s", error)
        return response

    return respond


def _is_flood(request: HttpRequest) -> bool:
    """Whether a signed-out visitor has sent too many forms to record. The views' own limits refuse those."""
    try:
        if not request.user.is_authenticated:
            FROM_A_STRANGER.spend(client_of(request))
    except TooMany:
        return True
    return False


def _landing(request: HttpRequest, response: HttpResponse) -> str:
    """Return the address to send a repeat to, or "" if the form was refused or changed nothing.

    A view that has acted redirects. If it answers with a page, it names that page in Content-Location.
    """
    # They are saved by now, so reading them does not use them up.
    flashed = list(messages.get_messages(request))
    if flashed and flashed[-1].level == messages.ERROR:
        return ""
    return response.headers.get("Location") or response.headers.get("Content-Location") or ""


def _settle(sent: SentForm, landing: str) -> None:
    """Store the landing address. If there is none, delete the record so that the form can be sent again."""
    if landing:
        SentForm.objects.filter(pk=sent.pk).update(landing=landing)
        SentForm.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR).delete()
    else:
        sent.delete()


def _digest(request: HttpRequest) -> str:
    """Return a hash of the whole request. It is keyed with the site's secret, as it may cover a password."""
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            content = hashlib.sha256()
            for chunk in upload.chunks():
                content.update(chunk)
            upload.seek(0)
            files.append((name, upload.name, content.hexdigest()))
    whole = (request.get_full_path(), sorted(request.POST.lists()), files)
    return salted_hmac("desk.repeats", ascii(whole), algorithm="sha256").hexdigest()
