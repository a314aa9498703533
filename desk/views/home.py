from django import forms
from django.core.exceptions import PermissionDenied
from django.db.models import Count, OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from campaign.access import may_create_campaign
from campaign.actions import create_campaign
from desk.forms import date_field, form_for, refusals_shown_on
from desk.views.guards import Request
from mailturns.actions.erasure import campaigns_played
from mailturns.actions.held import WAITING
from mailturns.models import IncomingMail, Turn


class CampaignForm(forms.Form):
    name = forms.CharField(help_text="Players see it as the sender of the game's mail.")
    slug = forms.CharField(
        label="Short name", required=False, help_text="For page addresses and commands. Blank: from the name."
    )
    start = date_field(
        "First date", initial="001-1107", help_text="Where a new character's own calendar starts."
    )


@never_cache
def page(request: Request) -> HttpResponse:
    person = request.user
    # Counted in a subquery, which reads the open turns alone.
    turns = Turn.objects.filter(campaign=OuterRef("pk"), is_open=True, waiting_since__isnull=False)
    waiting = Coalesce(Subquery(turns.values("campaign").annotate(count=Count("pk")).values("count")), 0)
    unplaced = IncomingMail.objects.filter(campaign=None, state__in=WAITING)
    context = {
        "campaigns": person.campaigns.annotate(waiting=waiting).order_by("name"),
        "characters": person.characters.select_related("campaign").order_by("name_key"),
        "has_played": campaigns_played(person).exists(),
        "may_create": may_create_campaign(person),
        "unplaced": unplaced.count() if person.is_operator else 0,
    }
    return render(request, "desk/home.html", context)


def new_campaign(request: Request) -> HttpResponse:
    if not may_create_campaign(request.user):
        raise PermissionDenied
    form = form_for("create", CampaignForm, request)
    if form.is_valid():
        typed = form.cleaned_data
        with refusals_shown_on(form):
            campaign = create_campaign(
                typed["slug"] or slugify(typed["name"])[:50] or "campaign",
                referee=request.user.email,
                name=typed["name"],
                start_date=typed["start"],
                by=request.user,
            )
            return redirect("characters", campaign.slug)
    return render(request, "desk/new_campaign.html", {"form": form})
