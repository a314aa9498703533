"""The list of rules, and the tables that a campaign may replace."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from characters.tables import own_tables, replace_table
from desk.forms import form_for, refusals_shown_on
from desk.ruleforms import grouped
from desk.views import added_tables
from desk.views.asking import offer_undo
from desk.views.guards import Request, referee_view
from traveller.catalogue import procedures_without, tables


class TableForm(forms.Form):
    text = forms.CharField(
        label="A row a line",
        widget=forms.Textarea({"rows": 14, "class": "cells", "wrap": "off", "spellcheck": "false"}),
        required=False,
        help_text="Put | between cells, or paste from a spreadsheet. A row may start with a range, such as "
        "2-5. Blank: the standard table.",
    )


class RolledForm(forms.Form):
    text = added_tables.rows_field(required=False)


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    own = own_tables(campaign)
    context = {
        "tables": [own.get(name, table) for name, table in tables().items()],
        "unused": campaign.own_tables.filter(title="").exclude(name__in=tables()),
        "groups": grouped(procedures_without(campaign.rule_sets_off)),
    }
    return render(request, "desk/rules/rules.html", context)


@referee_view
def table(request: Request, campaign: Campaign, name: str) -> HttpResponse:
    if name not in tables():
        own = get_object_or_404(campaign.own_tables.exclude(title=""), name=name)
        return added_tables.one(request, campaign, own)
    shown = own_tables(campaign).get(name, tables()[name])
    saved = campaign.own_tables.filter(name=name).values_list("text", flat=True).first() or ""
    form = form_for(
        "replace",
        RolledForm if shown.dice else TableForm,
        request,
        initial={"text": saved or shown.as_text()},
    )
    if form.is_valid():
        with refusals_shown_on(form):
            replace_table(campaign, name, form.cleaned_data["text"], by=request.user)
            offer_undo(request, "Saved. Earlier rolls do not change.", request.path, do="replace", text=saved)
            return redirect("table", campaign.slug, name)
    context = added_tables.shown(campaign, shown) if shown.dice else {"table": shown}
    return render(request, "desk/rules/table.html", {**context, "form": form})
