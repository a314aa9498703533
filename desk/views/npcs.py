"""The list of NPCs, and each NPC's page."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from desk.cards import with_appearances, with_links
from desk.confirmations import about_timelines
from desk.forms import CastForm, characters_field, form_for, place_field, refusals_shown_on, text_field
from desk.paging import page_of
from desk.views.asking import ask_first
from desk.views.guards import Request, referee_view, refusals_flashed
from desk.views.npc_sheets import sheet_part
from timelines.actions.deleting import check_unseen, delete_npc
from timelines.actions.npcs import describe_npc, track_npc
from traveller.places import Place

A_PAGE = 30


class NameForm(forms.Form):
    name = forms.CharField(label="The NPC’s name")


class NpcForm(CastForm):
    name = forms.CharField()
    description = text_field("Who they are", rows=5, required=False)
    at = place_field(
        "Usually found at", required=False, help_text="They are shown for whoever is on that world."
    )
    characters = characters_field("In the story of")


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for("track", NameForm, request)
    if form.is_valid():
        with refusals_shown_on(form):
            tracked = track_npc(campaign, form.cleaned_data["name"], by=request.user)
            return redirect("npc", campaign.slug, tracked.pk)
    npcs = page_of(request, campaign.npcs.all(), A_PAGE, "npcs")
    with_appearances(npcs)
    return render(request, "desk/notes/npcs.html", {"form": form, "npcs": npcs})


@referee_view
def npc(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    found = get_object_or_404(campaign.npcs, pk=pk)
    if request.POST.get("do") == "delete":
        with refusals_flashed(request):
            check_unseen(found)
            ask_first(request, about_timelines.deleting_npc(found))
            delete_npc(found, by=request.user)
            messages.success(request, f"{found} is deleted.")
        return redirect("npcs", campaign.slug)
    initial = {"name": found.name, "description": found.description, "at": Place(found.place, found.world)}
    initial["characters"] = found.characters.all()
    form = form_for("describe", NpcForm, request, cast=campaign.characters.all(), initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            describe_npc(found, **form.cleaned_data, by=request.user)
            messages.success(request, f"{found} is saved.")
            return redirect("npcs", campaign.slug)
    sheet = sheet_part(request, found)
    if isinstance(sheet, HttpResponse):
        return sheet
    with_appearances([found])
    context = {"npc": found, "form": form, "notes": with_links(found.notes.all())}
    return render(request, "desk/notes/npc.html", context | sheet)
