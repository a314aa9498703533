"""Letters between characters, which the referee passes on or sets aside."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from campaign.models import Campaign
from characters.actions import character_meant
from desk.forms import CastForm, character_field, duration_field, form_for, refusals_shown_on, text_field
from desk.paging import page_of
from desk.views.guards import Request, back_or, referee_view, refusals_flashed
from mailturns.addresses import without_tokens
from timelines.actions.letters import pass_on_letter, set_letter_aside
from timelines.checker import all_presents
from timelines.journeys import letter_transits
from timelines.models import Span
from traveller.durations import format_duration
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


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    found = campaign.letters.select_related("sent__character", "recipient").order_by("-id")
    shown = page_of(request, found.prefetch_related("readings__target__character"), A_PAGE)
    return render(request, "desk/letters/letters.html", {"page": shown})


@referee_view
def letter(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    found = get_object_or_404(campaign.letters, pk=pk)
    others = campaign.characters.exclude(pk=found.sent.character_id)
    initial = {
        "text": found.text,
        "recipient": found.recipient or character_meant(found.addressed_to, others),
        "transit": "" if found.transit is None else format_duration(found.transit),
    }
    form = form_for("pass", LetterForm, request, cast=others, initial=initial)
    readers = (now for now in all_presents(campaign.pk) if now.character_id != found.sent.character_id)
    form.go_by_map(ways := letter_transits(found, readers))
    if request.POST.get("do") == "aside":
        with refusals_flashed(request):
            set_letter_aside(found, by=request.user)
            messages.success(request, "The letter is set aside, and reaches no character.")
        return back_or(request, "queue", campaign.slug)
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
            return back_or(request, "queue", campaign.slug)
    return render(request, "desk/letters/letter.html", {"letter": found, "form": form, "ways": ways})
