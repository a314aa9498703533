"""The home page, which lists a person's campaigns and characters, and the page for a new campaign."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from campaign.access import may_create_campaign
from campaign.actions import create_campaign, short_name_for
from campaign.models import Campaign
from desk.bringing_in.steps import STEPS
from desk.confirmations import about_referees
from desk.forms import date_field, form_for, receipts_field, refusals_shown_on
from desk.typed import number
from desk.views.asking import ask_first, may_ask
from desk.views.guards import Request, refusals_flashed
from mailturns.actions.erasure import campaigns_played
from mailturns.actions.held import WAITING
from mailturns.actions.referees import answer_hand_over
from mailturns.models import IncomingMail, Turn
from mailturns.queue import unanswered
from traveller.errors import Refusal


class NewCampaignForm(forms.Form):
    name = forms.CharField(help_text="Players see it as the sender of the game's mail.")
    slug = forms.CharField(
        label="Short name", required=False, help_text="For page addresses and commands. Blank: from the name."
    )
    start = date_field(
        "First date", initial="001-1107", help_text="Where a new character's own calendar starts."
    )
    receipts = receipts_field(initial=Campaign.Receipts.FEW)


@never_cache
@may_ask
def page(request: Request) -> HttpResponse:
    person = request.user
    offered = Campaign.objects.filter(refereeships__successor=person).distinct().order_by("name")
    if request.method == "POST":
        return _answer_hand_over(request, offered.filter(pk=number(request.POST.get("campaign", ""))).first())
    # Counted in a subquery, which reads the open turns alone.
    turns = unanswered(Turn.objects.filter(campaign=OuterRef("pk")))
    waiting = Coalesce(Subquery(turns.values("campaign").annotate(count=Count("pk")).values("count")), 0)
    unplaced = IncomingMail.objects.filter(campaign=None, state__in=WAITING)
    context = {
        "campaigns": person.campaigns.annotate(waiting=waiting).order_by("name"),
        "characters": person.characters.select_related("campaign").order_by("name_key"),
        "offered": offered,
        "has_played": campaigns_played(person).exists(),
        "may_create": may_create_campaign(person),
        "unplaced": unplaced.count() if person.is_operator else 0,
    }
    return render(request, "desk/home/home.html", context)


def _answer_hand_over(request: Request, campaign: Campaign | None) -> HttpResponse:
    accept = request.POST.get("do") == "accept"
    with refusals_flashed(request):
        if campaign is None:
            raise Refusal("That hand-over has been called off, or answered already.")
        ask_first(request, about_referees.answering_hand_over(campaign, accept=accept))
        answer_hand_over(campaign, accept=accept, by=request.user)
        if accept:
            messages.success(request, f"You now referee {campaign}.")
            return redirect("queue", campaign.slug)
        messages.success(request, f"You have declined to take over {campaign}.")
    return redirect("home")


def new_campaign(request: Request) -> HttpResponse:
    return _create(request, "desk/home/new_campaign.html", {}, then="characters")


def bring_in_game(request: Request) -> HttpResponse:
    """The first step of bringing in a game."""
    steps = [(label, "", name == "bring-in-game") for name, label in STEPS.items()]
    return _create(request, "desk/bringing_in/name.html", {"steps": steps}, then="bring-in")


def _create(request: Request, template: str, context: dict[str, object], *, then: str) -> HttpResponse:
    if not may_create_campaign(request.user):
        raise PermissionDenied
    form = form_for("create", NewCampaignForm, request)
    if form.is_valid():
        typed = form.cleaned_data
        with refusals_shown_on(form):
            campaign = create_campaign(
                typed["slug"] or short_name_for(typed["name"]),
                referee=request.user.email,
                name=typed["name"],
                start_date=typed["start"],
                receipts=typed["receipts"],
                by=request.user,
            )
            return redirect(then, campaign.slug)
    return render(request, template, {"form": form, **context})
