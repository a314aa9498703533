"""The two guards against a mistaken click: asking before an action, and offering Undo after it.

A button that destroys something uses one of them. `tests/desk/buttons/` lists every button with its guard.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from desk.confirmations import Confirmation
from desk.form_keys import FORM_KEY
from traveller.errors import Refusal

# The hidden field with which a form asks to be confirmed, and its value on "No".
ASK, DECLINED = "ask", "no"


class _MustAsk(Exception):
    """Stops a view, so that `may_ask` shows the Confirmation that it holds."""


def ask_first(request: HttpRequest, confirmation: Confirmation | None, *, always: bool = False) -> None:
    """Stop the view and show the question, unless it has been answered. "No" raises a Refusal.

    Both answers post the same form again, so a view that shows refusals on its form keeps what was typed.
    A POST without the `ask` field comes from a script or an older page, and is asked only if `always`.
    """
    answer = request.POST.get(ASK, "" if always else None)
    if answer == DECLINED:
        raise Refusal("Nothing was changed.")
    if confirmation and answer not in (None, confirmation.digest):
        raise _MustAsk(confirmation)


def may_ask(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Let a view call `ask_first`. `referee_view` and `player_view` include this."""

    @wraps(view)
    def respond(request: HttpRequest, *arguments: Any, **named: Any) -> HttpResponse:
        try:
            return view(request, *arguments, **named)
        except _MustAsk as asking:
            return _question_page(request, *asking.args)

    return respond


def _question_page(request: HttpRequest, confirmation: Confirmation) -> HttpResponse:
    context = {
        "confirmation": confirmation,
        "has_changed": bool(request.POST.get(ASK)),
        "fields": [
            (name, value)
            for name, values in request.POST.lists()
            if name not in (ASK, FORM_KEY, "csrfmiddlewaretoken")
            for value in values
        ],
        # No page can hand an uploaded file back.
        "files": request.FILES.items(),
    }
    return render(request, "desk/common/ask_first.html", context)


def offer_undo(request: HttpRequest, done: str, url: str, /, **fields: object) -> None:
    """Say what was done on the next page, beside an Undo button that posts `fields` to `url`."""
    notice = render_to_string(
        "desk/common/undo.html", {"done": done, "url": url, "fields": fields.items()}, request
    )
    messages.success(request, notice, extra_tags="undo")
