"""The tables that a referee adds, and who has heard which rumour."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from campaign.models import Campaign
from characters.models import OwnTable
from characters.tables import added_table, delete_table, own_tables, read_added, rumours_heard, save_table
from desk.confirmations import about_characters
from desk.forms import form_for, place_field, refusals_shown_on
from desk.views.asking import ask_first, offer_undo
from desk.views.guards import Request, referee_view, refusals_flashed
from traveller.names import name_key
from traveller.places import Place
from traveller.rules.prepared.review import review
from traveller.rules.prepared.stock import STOCK, added_tables
from traveller.table_rolls import Entry
from traveller.tables import Table


def rows_field(**options: Any) -> forms.CharField:
    return forms.CharField(
        label="A row a line",
        widget=forms.Textarea({"rows": 12, "class": "cells", "wrap": "off"}),
        help_text="A list, or rows with ranges such as 2-5, typed or pasted from anywhere. A row may hold "
        "dice, as in 1D thugs, or name another table, as in [[Bar names]].",
        **options,
    )


class AddedForm(forms.Form):
    title = forms.CharField(label="Name")
    text = rows_field()
    at = place_field("Belongs to this world", required=False, help_text="It is shown beside drafts there.")
    is_rumours = forms.BooleanField(
        label="These are rumours: no character hears one twice",
        required=False,
        help_text="End each with (true) or (false), which only you see.",
    )


def shown(campaign: Campaign, table: Table[Entry]) -> dict[str, Any]:
    """Return the context of `rolled.html`."""
    rows = review(table, own_tables(campaign), rumours_heard(campaign) if table.is_rumours else {})
    return {
        "table": table,
        "rows": rows,
        "has_secrets": any(row.entry.secret for row in rows),
        "has_conditions": any(row.entry.only_where for row in rows),
    }


def _submitted(request: Request, form: AddedForm, own: OwnTable) -> dict[str, Any] | None:
    """Save a valid form and return None, or return what to show of a table that is only being tried."""
    if form.is_valid():
        with refusals_shown_on(form):
            left_out = read_added(own, **form.cleaned_data)
            if "preview" in request.POST:
                return {**shown(own.campaign, added_table(own)), "left_out": left_out, "is_preview": True}
            save_table(own, by=request.user)
            if left_out:
                messages.info(
                    request, f"Taken for a heading, and not for a row: {' / '.join(left_out)[:300]}"
                )
            return None
    return {}


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    form, new = form_for("add", AddedForm, request), OwnTable(campaign=campaign)
    if (preview := _submitted(request, form, new)) is None:
        messages.success(request, "The table is kept.")
        return redirect("table", campaign.slug, new.name)
    own = own_tables(campaign)
    context = {
        "form": form,
        "added": sorted(added_tables(own), key=lambda table: (name_key(table.place), name_key(table.title))),
        "stock": [own.get(table.name, table) for table in STOCK],
        "heard": rumours_heard(campaign).items(),
    }
    return render(request, "desk/rules/added_tables.html", context | preview)


def one(request: Request, campaign: Campaign, own: OwnTable) -> HttpResponse:
    """The page of an added table. Its address is that of any table."""
    if request.POST.get("do") == "delete":
        with refusals_flashed(request):
            ask_first(request, about_characters.deleting_table(own))
            delete_table(own, by=request.user)
            messages.success(request, "The table is deleted.")
        return redirect("added-tables", campaign.slug)
    table, was = added_table(own), {"title": own.title, "text": own.text}
    initial = {**was, "at": Place(own.place, own.world), "is_rumours": own.is_rumours}
    undo = {**was, "at": own.place, "is_rumours": "on" if own.is_rumours else ""}
    form = form_for("change", AddedForm, request, initial=initial)
    if (preview := _submitted(request, form, own)) is None:
        offer_undo(request, "Saved. Earlier rolls do not change.", request.path, do="change", **undo)
        return redirect("table", campaign.slug, own.name)
    context = {"form": form, "saved": table, **(preview or shown(campaign, table))}
    return render(request, "desk/rules/added_table.html", context)
