"""The page that proposes where and when characters can meet, and drafts their downtime."""

from dataclasses import fields
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.maps.atlases import resolve_place
from campaign.models import Campaign
from characters.models import Character
from characters.sheets import sheets_of
from desk.forms import CastForm, characters_field, refusals_shown_on
from desk.views.guards import Request, referee_view
from mailturns.actions.downtime import draft_rendezvous
from mailturns.models import Draft
from mailturns.rules.parties import gather, planner_query
from timelines.actions.plans import check_venue
from timelines.checker import presents
from traveller.deadlines import Deadline
from traveller.errors import Refusal
from traveller.places import Place
from traveller.space.parties import Terms
from traveller.summaries import and_list


class PlannerForm(CastForm):
    who = characters_field("Who is to meet")
    at = forms.CharField(label="Where", required=False, help_text="Blank: wherever is soonest.")
    needs_fuel = forms.BooleanField(label="Fuel at every stop", required=False)
    avoid_red = forms.BooleanField(label="No stop in a red zone", required=False)
    by_passage = forms.BooleanField(label="All take passage, and leave their ships", required=False)


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    """The address holds the question. A POST to it drafts the downtime for the place that it names."""
    form = PlannerForm(request.GET or None, cast=campaign.characters.all())
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        typed = form.cleaned_data
        who, terms = list(typed["who"]), Terms(**{it.name: typed[it.name] for it in fields(Terms)})
        with refusals_shown_on(form):
            if request.method == "POST":
                at = _venue(campaign, request.POST.get("venue", ""))
                say_drafted(request, draft_rendezvous(who, at, terms, by=request.user))
                return redirect(planner_url(campaign, who, terms, at))
            context |= _answer(campaign, who, terms, _venue(campaign, typed["at"]) if typed["at"] else None)
    return render(request, "desk/meetings/planner.html", context)


def _venue(campaign: Campaign, typed: str) -> Place:
    if not typed.strip():
        raise Refusal("Choose a place for the meeting.")
    check_venue(place := resolve_place(campaign, typed))
    return place


def _answer(campaign: Campaign, who: list[Character], terms: Terms, at: Place | None) -> dict[str, Any]:
    party, scenes = gather(campaign, who, terms)
    spans, sheets = presents(who), sheets_of(who)
    drafts = Draft.objects.filter(turn__parts__character__in=who).order_by("pk")
    newest = dict(drafts.values_list("turn__parts__character", "key"))
    proposals = [] if party.can_meet_now and not at else [party.meeting_at(at)] if at else party.proposals()
    return {
        "who": who,
        "party": party,
        "is_chosen": bool(at),
        "companions": list(dict.fromkeys(one for it in scenes.values() for one in it if one not in who)),
        "proposals": [
            {
                "plan": proposal,
                "rows": [
                    {
                        "way": way,
                        "who": now.character,
                        "date": now.date + way.seconds,
                        "passes": _passed(sheets[now.character].deadlines, now.ends, way.seconds),
                        "draft": newest.get(now.character_id),
                    }
                    for now, way in zip(spans, proposal.itineraries, strict=True)
                ],
            }
            for proposal in proposals
        ],
    }


def _passed(deadlines: tuple[Deadline, ...], starts: int, seconds: int) -> list[Deadline]:
    """Return the deadlines that a draft of this length would warn of."""
    return [one for one in deadlines if starts <= one.at < starts + seconds and not one.is_routine]


def planner_url(campaign: Campaign, who: list[Character], terms: Terms, at: Place | None) -> str:
    query = planner_query(who, terms, **({"at": at.text} if at else {}))
    return f"{reverse('planner', args=[campaign.slug])}?{query}"


def say_drafted(request: Request, drafts: list[Draft]) -> None:
    names = and_list((draft.turn.names for draft in drafts), most=len(drafts))
    drafted = f"Downtime is drafted for {names}. Nothing is sent until you send each draft."
    messages.success(request, drafted if drafts else "Nobody needs any downtime: they may meet now.")
