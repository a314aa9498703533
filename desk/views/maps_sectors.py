"""The pages that build the map: uploading sectors, generating subsectors, and tying places to worlds."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.maps.sectors import SectorReport, Upload, change_sector, remove_sector
from campaign.maps.worlds import set_jump_ratings
from campaign.models import Campaign, Sector
from desk.confirmations import about_maps
from desk.forms import Parsed, form_for, refusals_shown_on
from desk.views.asking import ask_first
from desk.views.guards import Request, referee_view, refusals_flashed
from timelines.actions.maps import generate_subsector, import_sector, tie_place
from timelines.forecasts.forecast import observe
from timelines.places import loose_places
from traveller.rules.worlds.generation import DENSITIES
from traveller.space.hexes import SUBSECTORS, parse_hex, parse_sector_position
from traveller.space.reading.decoding import MAX_BYTES
from traveller.space.routes import LONGEST_JUMP


def position_field(help_text: str, **options: Any) -> Parsed:
    return Parsed(parse_sector_position, label="Sector’s position", help_text=help_text, **options)


class UploadForm(forms.Form):
    file = forms.FileField(label="Sector file", help_text="Traveller Map’s tab, column or legacy format.")
    metadata = forms.FileField(
        label="Its metadata XML", required=False, help_text="It gives the name, position and routes."
    )
    name = forms.CharField(
        label="Sector’s name", required=False, help_text="Blank: from the files. A known sector is updated."
    )
    position = position_field("X and Y, like -4,-1. Blank: from the files.", required=False)
    scheme = forms.ChoiceField(
        label="Codes", required=False, choices=[("", "As before, or else standard"), *Sector.Scheme.choices]
    )


class GenerateForm(forms.Form):
    sector_name = forms.CharField(label="In the sector", help_text="A new name, or a sector in house codes.")
    position = position_field("X and Y, for a new sector beside others.", required=False)
    letter = forms.ChoiceField(
        label="Subsector", choices=[(one, one) for one in SUBSECTORS], help_text="A to D are the top row."
    )
    name = forms.CharField(label="Subsector’s name", required=False)
    density = forms.ChoiceField(choices=[(one, one.title()) for one in DENSITIES], initial="standard")


class TieForm(forms.Form):
    key = forms.ChoiceField(label="The place")
    world = forms.CharField(label="Is the world", help_text="A name, or a sector and hex.")


class RatingsForm(forms.Form):
    mail = forms.IntegerField(label="Jump rating of letters and news", min_value=1, max_value=LONGEST_JUMP)
    travel = forms.IntegerField(label="Jump rating of travellers", min_value=1, max_value=LONGEST_JUMP)


class SectorForm(forms.Form):
    name = forms.CharField()
    position = position_field("X grows to trailing, and Y to rimward.")
    scheme = forms.ChoiceField(label="Codes", choices=Sector.Scheme)


class HexForm(forms.Form):
    hex = Parsed(parse_hex, label="Add or change the world in hex", help_text="From 0101 to 3240.")


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    loose, ratings = loose_places(campaign), {"mail": campaign.mail_jump, "travel": campaign.travel_jump}
    files = request.FILES if request.POST.get("do") == "upload" else None
    offered = {
        "upload": form_for("upload", UploadForm, request, files=files),
        "generate": form_for("generate", GenerateForm, request),
        "tie": form_for("tie", TieForm, request),
        "ratings": form_for("ratings", RatingsForm, request, initial=ratings),
    }
    offered["tie"].fields["key"].choices = [(one.key, one.name) for one in loose]  # type: ignore[attr-defined]
    for action, form in offered.items():
        if form.is_valid():
            with refusals_shown_on(form):
                _act(request, campaign, action, dict(form.cleaned_data))
                return redirect("map-sectors", campaign.slug)
    context = {
        "forms": offered,
        "loose": loose,
        "sectors": campaign.sectors.annotate(count=Count("worlds")).order_by("name"),
        "warnings": request.session.pop("map-warnings", []),
    }
    return render(request, "desk/map/sectors.html", context)


def _upload(request: Request, campaign: Campaign, typed: dict[str, Any]) -> None:
    """Import the files, asking first if they would overwrite worlds or cause a warning."""
    file, metadata = typed.pop("file"), typed.pop("metadata")
    about = metadata.read(MAX_BYTES + 1) if metadata else None
    upload = Upload.read(file.read(MAX_BYTES + 1), file.name, about, name=typed.pop("name"))
    with transaction.atomic():
        report, forecast = observe(
            campaign, [], lambda: import_sector(campaign, upload, **typed, by=request.user)
        )
        question = about_maps.updating_sector(report.sector, report.stored.changed, forecast)
        ask_first(request, question)
    _report(request, report)


def _act(request: Request, campaign: Campaign, action: str, typed: dict[str, Any]) -> None:
    if action == "upload":
        _upload(request, campaign, typed)
    elif action == "generate":
        generate = partial(generate_subsector, campaign, **typed, by=request.user)
        ask_first(request, about_maps.changing_map(campaign, generate))
        _report(request, generate())
    elif action == "tie":
        tie = partial(tie_place, campaign, **typed, by=request.user)
        ask_first(request, about_maps.changing_map(campaign, tie))
        messages.success(request, f"That place is now {tie()}, in the past too.")
    else:
        set_jump_ratings(campaign, **typed, by=request.user)
        messages.success(request, "The ratings are saved.")


def _report(request: Request, report: SectorReport) -> None:
    messages.success(request, str(report))
    request.session["map-warnings"] = report.warnings


@referee_view
def sector(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    found = get_object_or_404(campaign.sectors, pk=pk)
    if request.POST.get("do") == "remove":
        with refusals_flashed(request):
            ask_first(request, about_maps.removing_sector(found))
            remove_sector(found, by=request.user)
            messages.success(request, f"{found} is off the map. Timelines keep their places.")
        return redirect("map-sectors", campaign.slug)
    initial = {"name": found.name, "position": f"{found.x},{found.y}", "scheme": found.scheme}
    form, hex = form_for("change", SectorForm, request, initial=initial), form_for("hex", HexForm, request)
    if hex.is_valid():
        return redirect("map-world", campaign.slug, pk, hex.cleaned_data["hex"])
    if form.is_valid():
        with refusals_shown_on(form):
            change_sector(found, **form.cleaned_data, by=request.user)
            messages.success(request, "The sector is saved.")
            return redirect("map-sectors", campaign.slug)
    return render(request, "desk/map/sector.html", {"sector": found, "form": form, "hex": hex})
