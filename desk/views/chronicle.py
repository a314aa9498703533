"""Importing a chronicle, after a preview that stores nothing, and exporting one."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaign.models import Campaign
from desk.confirmations import despite
from desk.views.asking import ask_first
from desk.views.guards import Request, download, referee_view, refusals_flashed
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import export_chronicle, left_out
from timelines.chronicle.importing import store_chronicle
from timelines.chronicle.judging import EventResult, judge_events
from timelines.chronicle.loading import load_chronicle
from timelines.chronicle.memory import Chronicle
from timelines.chronicle.spreadsheet import MAX_BYTES, MAX_MEGABYTES
from timelines.chronicle.wording import describe_event, describe_import, describe_result, summarise
from timelines.forecasts.forecast import observe
from traveller.errors import Refusal

MOST_ROWS = 200
ROOM_FOR_OTHER_FIELDS = 1000


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    if request.method != "POST":
        return _render(request, campaign)
    try:
        name, data, previewed_at = _posted(request, campaign)
        events, chronicle = read_events(data), load_chronicle(campaign)
        outcomes = judge_events(events, chronicle)
    except Refusal as refusal:
        return _render(request, campaign, error=f"{refusal} Nothing was stored.")
    refused, error = any(outcome.refused for outcome in outcomes), ""
    if previewed_at is not None and (not refused or "skip_refused" in request.POST):
        # Only what was previewed is stored, so a second click cannot import the file twice.
        if previewed_at == chronicle.stored_changes and (response := _store(request, chronicle, outcomes)):
            return response
        error = "The timelines have changed since that preview, perhaps by this very import. Check it again."
    # The file travels in the form, so that a preview leaves nothing on the server.
    carried = signing.dumps(
        [name, data.decode("latin-1"), chronicle.stored_changes], salt=_salt(campaign), compress=True
    )
    fits = len(carried) + ROOM_FOR_OTHER_FIELDS < settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    preview = {"name": name, "refused": refused, "carried": carried if fits else "", **_listing(outcomes)}
    return _render(request, campaign, error=error, preview=preview)


def _store(request: Request, chronicle: Chronicle, outcomes: list[EventResult]) -> HttpResponse | None:
    """Import it, asking first if that has a warning. Return None if the timelines have just changed."""
    campaign = request.campaign
    with refusals_flashed(request), transaction.atomic():
        is_stored, forecast = observe(campaign, [], lambda: store_chronicle(chronicle, by=request.user))
        if not is_stored:
            return None
        ask_first(request, despite(forecast, "Import this chronicle?", "Import it"))
        messages.success(request, describe_import(outcomes, campaign))
    return redirect("chronicle", campaign.slug)


@referee_view
def export(request: Request, campaign: Campaign) -> HttpResponse:
    rows = export_chronicle(load_chronicle(campaign))
    return download(rows, "text/csv; charset=utf-8", f"{campaign.slug}-chronicle.csv")


def _posted(request: Request, campaign: Campaign) -> tuple[str, bytes, int | None]:
    """Return the file's name and bytes. After a preview, also the campaign's count of changes at the time."""
    if upload := request.FILES.get("file"):
        return upload.name or "", upload.read(MAX_BYTES + 1), None
    try:
        name, text, changes = signing.loads(request.POST.get("carried", ""), salt=_salt(campaign))
    except signing.BadSignature:
        raise Refusal("Choose a CSV file to preview.") from None
    return name, text.encode("latin-1"), changes


def _salt(campaign: Campaign) -> str:
    return f"chronicle {campaign.pk}"


def _listing(outcomes: list[EventResult]) -> dict[str, Any]:
    """Return the preview's rows. If there are too many to list, refused rows are kept first."""
    shown = sorted(outcomes, key=lambda outcome: (not outcome.refused, outcome.ok))[:MOST_ROWS]
    shown.sort(key=lambda outcome: outcome.event.line)
    return {
        "summary": summarise(outcomes),
        "rows": [(outcome, describe_event(outcome.event), describe_result(outcome)) for outcome in shown],
        "unlisted": len(outcomes) - len(shown),
    }


def _render(request: Request, campaign: Campaign, **context: Any) -> HttpResponse:
    context |= {"left_out": left_out(campaign), "megabytes": MAX_MEGABYTES}
    return render(request, "desk/chart/chronicle.html", context)
