"""Setting events on worlds, which a reply can then tell."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from desk.actions import record_fresh_news
from desk.confirmations import about_timelines
from desk.forms import (
    CastForm,
    character_field,
    date_field,
    duration_field,
    form_for,
    place_field,
    refusals_shown_on,
    text_field,
)
from desk.paging import page_of
from desk.typed import number
from desk.views.asking import ask_first
from desk.views.guards import Request, referee_view, refusals_flashed
from timelines.actions.news import delete_news
from timelines.checker import present
from traveller.places import Place

A_PAGE = 30


class NewsForm(CastForm):
    text = text_field("What happens", help_text="A player who is told gets these words.")
    character = character_field("When: on the clock of", required=False, empty_label="nobody (give a date)")
    delay = duration_field("How long from now", required=False, help_text="Such as 10 weeks. Blank: now.")
    date = date_field("Or on the calendar date", required=False)
    at = place_field("Where", required=False, help_text="Blank: where that character is.")
    transit = duration_field(
        "Time for the news to reach another world",
        required=False,
        help_text="Blank: by the map, and a week off the map.",
    )

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if self.errors:
            return typed
        if (typed["character"] is None) == (typed["date"] is None):
            raise forms.ValidationError("Choose a character or give a date, and not both.")
        if typed["delay"] and typed["character"] is None:
            self.add_error("delay", "A date needs no time from now. Leave this blank, or choose a character.")
        elif typed["at"] is None and typed["character"] is None:
            self.add_error("at", "Say where it happens.")
        elif typed["at"] is None:
            now = present(typed["character"])
            typed["at"] = Place(now.place, now.world)
        if typed.get("delay") and typed.get("at") and not typed["at"].world:
            self.add_error("at", f"“{typed['at']}” is between worlds. Say which world it happens on.")
        return typed


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for("record", NewsForm, request, cast=campaign.characters.all())
    if "delete" in request.POST:
        news = get_object_or_404(campaign.news, pk=number(request.POST["delete"]))
        with refusals_flashed(request):
            ask_first(request, about_timelines.deleting_news(news))
            delete_news(news, by=request.user)
        return redirect("news", campaign.slug)
    if form.is_valid():
        typed = form.cleaned_data
        when = typed["character"] or typed["date"]
        with refusals_shown_on(form):
            record_fresh_news(
                campaign,
                typed["text"],
                at=typed["at"],
                when=when,
                delay=typed["delay"] or 0,
                transit=typed["transit"],
                by=request.user,
            )
            return redirect("news", campaign.slug)
    found = campaign.news.select_related("span__character").prefetch_related("tellings__target__character")
    shown = page_of(request, found.order_by("-id"), A_PAGE)
    return render(request, "desk/letters/news.html", {"form": form, "page": shown})
