"""The referee's pages for applications."""

from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign, Person
from desk.applicants_sheet import applicants_sheet
from desk.confirmations import about_players
from desk.forms import changes_field, date_field, form_for, place_field, refusals_shown_on, text_field
from desk.pasting import Understood, digest_of_text, pasted_text_field, system_field, understand
from desk.ruleforms import call_in, rule_form
from desk.typed import number, typed
from desk.views.asking import ask_first
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.actions.applications import approve, reject, set_door, write_to_applicant
from mailturns.actions.candidates import (
    CREATION,
    MOST_AT_ONCE,
    applicants_choice,
    offer_candidate,
    roll_candidates,
)
from mailturns.joining import applicants, door_of
from mailturns.links import page_url
from mailturns.models import Application, Candidate
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.labels import refusal_in_labels
from traveller.pasted.reader import read_sheet


class DoorForm(forms.Form):
    is_open = forms.BooleanField(label="Take applications", required=False)
    places = forms.IntegerField(
        label="The most characters in play",
        required=False,
        min_value=0,
        max_value=100_000,
        help_text="Applicants beyond it go on a waiting list. Blank: no limit.",
    )
    invitation = text_field(
        "What applicants read", rows=6, required=False, help_text="Markdown. Anyone can see it."
    )


class ApproveForm(forms.Form):
    name = forms.CharField(label="Character’s name")
    at = place_field("Starts at")
    start_date = date_field("First date", required=False, help_text="Blank: the campaign’s first date.")
    candidate: "forms.ModelChoiceField[Candidate]" = forms.ModelChoiceField(
        Candidate.objects.none(), label="Sheet", required=False, empty_label="None, or only what I type below"
    )
    sheet = pasted_text_field(
        "Or a sheet as written", rows=8, required=False, help_text="Correct it here, or clear it to use none."
    )
    system = system_field()
    changes = changes_field(
        "Bonus skills and other changes", required=False, help_text="Such as skill Pilot +1."
    )
    word = text_field("A word for the welcome", rows=2, required=False)


class WordForm(forms.Form):
    text = text_field("Your words")


class RejectForm(forms.Form):
    text = text_field("Why, for the applicant", rows=2, required=False)


@referee_view
def door(request: Request, campaign: Campaign) -> HttpResponse:
    """Show the applicants, and the settings for taking applications."""
    current = door_of(campaign)
    form = form_for(
        "door", DoorForm, request, initial={name: getattr(current, name) for name in DoorForm.base_fields}
    )
    if form.is_valid():
        set_door(campaign, **form.cleaned_data, by=request.user)
        messages.success(request, "Saved.")
        return redirect("joining", campaign.slug)
    context = {
        "door": current,
        "form": form,
        "link": page_url("join", campaign.slug),
        "applicants": applicants(campaign),
        "settled": campaign.applications.exclude(state=Application.State.OPEN).reverse()[:100],
    }
    return render(request, "desk/joining/joining.html", context)


@referee_view
def application(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    applied = get_object_or_404(campaign.applications, pk=pk)
    candidates = list(applied.candidates.select_related("working"))
    offered = _forms(request, applied, candidates)
    understood = _read_sheet(offered["approve"], campaign)
    is_acting = request.method == "POST" and "reread" not in request.POST
    if is_acting and (response := _act(request, applied, offered, understood)):
        return response
    data: QueryDict = (request.POST if "rule" in request.POST else request.GET).copy()
    if data.get("rule") not in CREATION:
        data["rule"] = CREATION[0]
    context = {
        "application": applied,
        "statements": applied.statements.prefetch_related("files"),
        "candidates": candidates,
        "forms": offered,
        "understood": understood,
        "sheet_shown": digest_of_text(offered["approve"]["sheet"].value() or ""),
        "is_open": applied.state == Application.State.OPEN,
        "must_wait": applied in applicants(campaign).waiting_list,
        "ways": [
            rule for name in CREATION if (rule := procedures()[name]).group not in campaign.rule_sets_off
        ],
        "counts": range(1, MOST_AT_ONCE + 1),
        "for_applicant": True,
        **rule_form(campaign, data),
    }
    return render(request, "desk/joining/application.html", context)


def _forms(request: Request, applied: Application, candidates: list[Candidate]) -> dict[str, Any]:
    picked = applicants_choice(candidates)
    initial = {"name": applied.name, "at": applied.place, "candidate": picked}
    if applied.state == Application.State.OPEN and not picked:
        initial["sheet"] = written = applicants_sheet(applied)
        with suppress(Refusal):
            initial["name"] = applied.name or read_sheet(written).name
    approving = form_for("approve", ApproveForm, request, initial=initial)
    if "reread" in request.POST:
        for field in approving.fields.values():
            field.required = False
    choice: Any = approving.fields["candidate"]
    choice.queryset = applied.candidates.filter(pk__in=[one.pk for one in candidates if one.may_be_approved])
    return {
        "approve": approving,
        "write": form_for("write", WordForm, request),
        "reject": form_for("reject", RejectForm, request),
    }


def _read_sheet(form: ApproveForm, campaign: Campaign) -> Understood | None:
    """Read the written sheet that the form holds, if it holds one."""
    form.is_valid()
    given = form.cleaned_data if form.is_bound else form.initial
    try:
        if given.get("sheet", "").strip():
            return understand(
                given["sheet"], campaign, system=given.get("system", ""), name=given.get("name", "")
            )
    except Refusal as refusal:
        if form.is_bound:
            form.add_error("sheet", str(refusal))
    return None


def _act(
    request: Request, applied: Application, offered: dict[str, Any], understood: Understood | None
) -> HttpResponse | None:
    """Do what the pressed button asks. Return None if the page must be shown again with what was typed."""
    data, by = request.POST, request.user
    action = data.get("do", "")
    if action == "choose":  # a row's Add, in a browser that runs no scripts
        return None
    if action not in offered:
        with refusals_flashed(request):
            if "offer" in data:
                offer_candidate(get_object_or_404(applied.candidates, pk=number(data["offer"])), by=by)
            else:
                _roll(applied, data, by)
            return redirect(request.path)
    elif (form := offered[action]).is_valid():
        with refusals_shown_on(form):
            if action == "approve":
                return _approve(request, applied, form, understood)
            if action == "reject":
                ask_first(request, about_players.rejecting(applied, by))
                reject(applied, form.cleaned_data["text"], by=by)
            else:
                write_to_applicant(applied, form.cleaned_data["text"], by=by)
            messages.success(request, request.mail.claim("The applicant is told."))
            return redirect(request.path)
    return None


def _roll(applied: Application, data: QueryDict, by: Person) -> None:
    call = call_in(data)
    try:
        roll_candidates(applied, call, number(typed(data, "count")) or 1, by=by)
    except Refusal as refusal:
        name, why = refusal_in_labels(call.rule, str(refusal))
        labels = [it.ask.label for it in call.rule.arguments if it.name == name and it.ask.label not in why]
        raise Refusal(": ".join([*labels, why])) from None


def _approve(
    request: Request, applied: Application, form: ApproveForm, understood: Understood | None
) -> HttpResponse:
    given = form.cleaned_data
    if "candidate" not in request.POST:
        given["candidate"] = form.initial["candidate"]
    digest = digest_of_text(given.pop("sheet"))
    del given["system"]
    if understood and given["candidate"]:
        raise Refusal("There are two sheets. Choose none under “Sheet”, or clear the written one.")
    if understood and request.POST.get("sheet-shown", digest) != digest:
        raise Refusal(
            "The sheet has changed since it was read. Look at what was understood, and approve again."
        )
    has_sheet = given["candidate"] or understood
    ask_first(request, None if has_sheet else about_players.approving_without_sheet(applied))
    given["changes"] = [*(understood.changes if understood else ()), *(given["changes"] or ())]
    character = approve(applied, **given, by=request.user)
    messages.success(request, f"{character} is in play, and the welcome is written.")
    return redirect("reply", request.campaign.slug, character.pk)
