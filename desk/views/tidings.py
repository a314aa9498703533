"""The things that travel: letters and news."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from characters.actions import character_named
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
from desk.typed import number
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.addresses import without_tokens
from timelines.actions.letters import pass_on_letter, set_letter_aside
from timelines.actions.news import delete_news, record_news
from timelines.checker import all_presents, present
from timelines.journeys import letter_transits
from timelines.models import Span
from traveller.durations import format_duration
from traveller.places import Place
from traveller.space.transit import Transit

A_PAGE = 30


class LetterForm(CastForm):
    text = text_field(
        "The letter",
        rows=8,
        required=False,
        help_text="Trim a signature or anything else that is not for its reader. The original mail is kept.",
    )
    recipient = character_field("Pass it on to")
    transit = duration_field("Time in transit", help_text="A week for each jump. Zero is allowed.")

    def go_by_map(self, ways: list[tuple[Span, Transit]]) -> None:
        """Let a blank time mean the map's, for the recipients that it can reach."""
        self.by_map = {now.character_id: way.seconds for now, way in ways}
        if ways:
            self.fields["transit"].required = False
            self.fields["transit"].help_text = "Blank: the map’s time, as listed below. Zero is allowed."

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if not self.errors and typed["transit"] is None:
            typed["transit"] = self.by_map.get(typed["recipient"].pk)
            if typed["transit"] is None:
                self.add_error("transit", f"{typed['recipient']} is not on the map, so give a time.")
        return typed


class NewsForm(CastForm):
    text = text_field("What happened", help_text="A player who is told gets these words.")
    character = character_field("When: at the present of", required=False, empty_label="nobody (give a date)")
    date = date_field("Or on the calendar date", required=False)
    at = place_field("Where", required=False, help_text="Blank: where that character is.")
    transit = duration_field(
        "Time to reach another world", required=False, help_text="Blank: by the map, and a week off the map."
    )

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if self.errors:
            return typed
        if (typed["character"] is None) == (typed["date"] is None):
            raise forms.ValidationError("Choose a character or give a date, and not both.")
        if typed["at"] is None and typed["character"] is None:
            self.add_error("at", "Say where it happened.")
        elif typed["at"] is None:
            now = present(typed["character"])
            typed["at"] = Place(now.place, now.world)
        return typed


@referee_view
def letters(request: Request, campaign: Campaign) -> HttpResponse:
    found = campaign.letters.select_related("sent__character", "recipient").order_by("-id")
    page = Paginator(found.prefetch_related("readings__target__character"), A_PAGE).get_page(
        request.GET.get("page")
    )
    return render(request, "desk/letters.html", {"page": page})


@referee_view
def letter(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    found = get_object_or_404(campaign.letters, pk=pk)
    initial = {
        "text": found.text,
        "recipient": found.recipient or character_named(campaign, found.addressed_to),
        "transit": "" if found.transit is None else format_duration(found.transit),
    }
    form = form_for("pass", LetterForm, request, cast=campaign.characters.all(), initial=initial)
    readers = (now for now in all_presents(campaign.pk) if now.character_id != found.sent.character_id)
    form.go_by_map(ways := letter_transits(found, readers))
    if request.POST.get("do") == "aside":
        with refusals_flashed(request):
            set_letter_aside(found, by=request.user)
            messages.success(request, "The letter is set aside, and reaches no character.")
        return redirect("queue", campaign.slug)
    if form.is_valid():
        recipient = form.cleaned_data["recipient"]
        with refusals_shown_on(form):
            pass_on_letter(
                found,
                recipient,
                form.cleaned_data["transit"],
                text=without_tokens(form.cleaned_data["text"]),
                by=request.user,
            )
            messages.success(request, f"{recipient}’s reply page offers the letter once it can have arrived.")
            return redirect("queue", campaign.slug)
    return render(request, "desk/letter.html", {"letter": found, "form": form, "ways": ways})


@referee_view
def news(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for("record", NewsForm, request, cast=campaign.characters.all())
    if "delete" in request.POST:
        with refusals_flashed(request):
            delete_news(get_object_or_404(campaign.news, pk=number(request.POST["delete"])), by=request.user)
        return redirect("news", campaign.slug)
    if form.is_valid():
        typed = form.cleaned_data
        when = typed["character"] or typed["date"]
        with refusals_shown_on(form):
            record_news(
                campaign, typed["text"], at=typed["at"], when=when, transit=typed["transit"], by=request.user
            )
            return redirect("news", campaign.slug)
    found = campaign.news.select_related("span__character").prefetch_related("tellings__target__character")
    page = Paginator(found.order_by("-id"), A_PAGE).get_page(request.GET.get("page"))
    return render(request, "desk/news.html", {"form": form, "page": page})
