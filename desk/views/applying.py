"""The public page on which anyone may apply to a campaign."""

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.limits import TooMany
from desk.forms import Parsed, address_field, form_for, key_field, place_field, refusals_shown_on, text_field
from desk.proxies import client_of
from desk.views.guards import slow_down
from mailturns.joining import free_places
from mailturns.models import Door
from mailturns.transports import web
from traveller.names import clean_name


class ApplyForm(forms.Form):
    email = address_field("Your mail address")
    name = Parsed(clean_name, label="Your character’s name", required=False)
    at = place_field(
        "Where they muster out", required=False, help_text="A world with a base, if you have one in mind."
    )
    text = text_field(
        "Your character",
        rows=10,
        max_length=20_000,
        help_text="Their scores and what they did each year, or just the kind of person you have in mind.",
    )
    key = key_field()


@login_not_required
def page(request: HttpRequest, slug: str) -> HttpResponse:
    door = get_object_or_404(Door, campaign__slug=slug, is_open=True)
    form = form_for("apply", ApplyForm, request)
    context = {"door": door, "form": form, "is_full": free_places(door.campaign) == 0}
    if form.is_valid():
        given = form.cleaned_data
        text = "\n".join(
            [*(f"/{name} {given[name]}" for name in ("name", "at") if given[name]), given["text"]]
        )
        with refusals_shown_on(form):
            try:
                web.apply(door, text, sender=given["email"], client=client_of(request), key=given["key"])
            except TooMany as refusal:
                return slow_down(request, "desk/joining/join.html", context, refusal)
            # Not a flashed message, which would need a session.
            return redirect(f"{request.path}?sent")
    return render(request, "desk/joining/join.html", context)
