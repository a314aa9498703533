"""Decorators that check who may open a page, and other small tools that views share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache

from campaign.limits import TooMany
from campaign.models import Campaign, Person
from characters.models import Character
from desk.views.asking import may_ask
from mailturns.outbox.outcomes import Outcomes, watching_mail
from traveller.errors import Refusal

# A mail needs its inline styles, and nothing else.
MAIL_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'; sandbox allow-same-origin"
)


class Request(HttpRequest):
    """A signed-in request. The middleware sends any other to the sign-in page."""

    user: Person
    campaign: Campaign
    # Set on a referee's pages. A message that says a mail was sent goes through `mail.claim`.
    mail: Outcomes
    # Set on a player's pages.
    character: Character
    is_looking_on: bool


def referee_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Call `view(request, campaign, ...)`. To anyone but its referees a campaign does not exist."""

    @never_cache
    @may_ask
    @wraps(view)
    def guarded(request: Request, slug: str, **arguments: Any) -> HttpResponse:
        request.campaign = get_object_or_404(request.user.campaigns, slug=slug)
        with watching_mail() as request.mail:
            return view(request, request.campaign, **arguments)

    return guarded


def player_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Call `view(request, character, ...)` for its player. Its referee may look, and sees the very same."""

    @never_cache
    @may_ask
    @wraps(view)
    def guarded(request: Request, pk: int, **arguments: Any) -> HttpResponse:
        allowed = Q(player=request.user) | Q(campaign__in=request.user.campaigns.all())
        request.character = get_object_or_404(Character.objects.filter(allowed), pk=pk)
        request.is_looking_on = request.character.player_id != request.user.pk
        if request.is_looking_on and request.method not in ("GET", "HEAD"):
            raise PermissionDenied
        return view(request, request.character, **arguments)

    return guarded


@contextmanager
def refusals_flashed(request: HttpRequest) -> Iterator[None]:
    """Catch a Refusal and show it on the next page. Use it for a button with no typed text to lose."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, str(refusal))


def slow_down(request: HttpRequest, template: str, context: dict[str, Any], refusal: TooMany) -> HttpResponse:
    """Answer 429 with the same page, which keeps what was typed and says how long to wait."""
    response = render(request, template, {**context, "too_many": refusal}, status=429)
    response["Retry-After"] = refusal.seconds
    return response


def back_or(request: HttpRequest, *elsewhere: Any) -> HttpResponse:
    """Redirect to the page that the form names in `back`, or else to `elsewhere`."""
    back = request.POST.get("back", "")
    return redirect(back) if back.startswith("/c/") and back.isprintable() else redirect(*elsewhere)


def download(content: bytes | str, content_type: str, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type=content_type, headers=headers)


def framed_mail(html: str) -> HttpResponse:
    """Return a mail's HTML for an iframe, in which it can run no script and load nothing."""
    return HttpResponse(
        html, headers={"Content-Security-Policy": MAIL_POLICY, "X-Frame-Options": "SAMEORIGIN"}
    )
