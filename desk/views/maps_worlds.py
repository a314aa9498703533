"""Adding, changing and removing the world in one hex."""

from functools import partial

from django import forms
from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlencode

from campaign.maps.worlds import remove_world
from campaign.models import Campaign, MappedWorld
from desk.confirmations import about_maps
from desk.forms import Parsed, form_for, refusals_shown_on
from desk.typed import number
from desk.views.asking import ask_first
from desk.views.guards import Request, referee_view, refusals_flashed
from timelines.actions.maps import edit_world, forget_name
from traveller.errors import Refusal
from traveller.space.codes import DIGITS, parse_uwp
from traveller.space.hexes import Position, parse_hex
from traveller.space.worlds import LONGEST_NAME, LONGEST_REMARKS, World


class WorldForm(forms.Form):
    name = forms.CharField(
        required=False, max_length=LONGEST_NAME, help_text="A renamed world keeps its history."
    )
    uwp = Parsed(parse_uwp, label="Profile (UWP)", help_text="Like B564500-B, with ? for what is unknown.")
    gas_giants = forms.IntegerField(
        required=False, min_value=0, max_value=len(DIGITS), help_text="Blank: unknown."
    )
    bases = forms.RegexField(
        r"^[A-Za-z ]*$",
        required=False,
        max_length=26,
        help_text="A letter each: N naval, S scout, M military, W way station, D depot, P pirate (secret).",
        error_messages={"invalid": "Give a letter for each base, like NS."},
    )
    zone = forms.ChoiceField(label="Travel zone", required=False, choices=MappedWorld.Zone)
    remarks = forms.CharField(
        required=False,
        max_length=LONGEST_REMARKS,
        help_text="Players see these, up to any clause with “secret”, “hidden”, “pirate” or “corsair” in it.",
    )
    allegiance = forms.CharField(required=False, max_length=LONGEST_NAME)
    stars = forms.CharField(required=False, max_length=LONGEST_NAME)


@referee_view
def page(request: Request, campaign: Campaign, pk: int, hex: str) -> HttpResponse:
    sector = get_object_or_404(campaign.sectors, pk=pk)
    try:
        hex = parse_hex(hex)
    except Refusal:
        raise Http404 from None
    found = sector.worlds.filter(hex=hex).first()
    if found and request.POST.get("do") == "remove":
        with refusals_flashed(request):
            ask_first(request, about_maps.removing_world(found))
            remove_world(found, by=request.user)
            messages.success(request, f"{found} is off the map. Timelines keep their places.")
        return redirect("map", campaign.slug)
    if found and "forget" in request.POST:
        name = get_object_or_404(found.other_names, pk=number(request.POST["forget"]))
        with refusals_flashed(request):
            ask_first(request, about_maps.forgetting_name(name, request.user))
            forget_name(name, by=request.user)
        return redirect("map-world", campaign.slug, pk, hex)
    form = form_for("save", WorldForm, request, initial=model_to_dict(found) if found else {})
    if form.is_valid():
        with refusals_shown_on(form):
            edit = partial(
                edit_world, sector, World(position=Position.of(hex), **form.cleaned_data), by=request.user
            )
            ask_first(request, about_maps.changing_map(campaign, edit))
            edit()
            messages.success(request, "The world is saved.")
            return redirect(f"{reverse('map', args=[campaign.slug])}?{urlencode({'at': f'{sector} {hex}'})}")
    return render(
        request, "desk/map/world.html", {"sector": sector, "hex": hex, "world": found, "form": form}
    )
