"""The page of what is coming for each character, where a deadline can be changed between replies."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from characters.models import Character
from desk.coming import coming_for
from desk.forms import CastForm, character_field, form_for, refusals_shown_on, text_field
from desk.paging import page_of
from desk.typed import number, typed
from desk.views.asking import offer_undo
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.actions.deadlines import change_deadline, undo_deadline_change
from traveller.errors import Refusal
from traveller.labels import refusal_in_labels
from traveller.procedures import Procedure
from traveller.rules.deadlines import due, put_off, settle

A_PAGE = 20


class DeadlineForm(CastForm):
    """The arguments of `/due`, which reads them."""

    character = character_field("For", empty_label=None)
    what = forms.CharField(label="What falls due", help_text="Such as: Deliver the orchid")
    when = forms.CharField(label="When", help_text="A time from their present, such as 3 weeks, or a date.")
    shared = forms.BooleanField(label="Show it to the player", required=False)
    every = forms.CharField(label="Then again every", required=False, help_text="Blank: only once.")
    changes = text_field(
        "Changes to the sheet when it falls due", 2, required=False, help_text="Such as: credits -200 rent"
    )
    routine = forms.BooleanField(label="Let replies pass it without a warning", required=False)


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    everyone, who = campaign.characters.all(), number(request.GET.get("who", ""))
    form = form_for("set", DeadlineForm, request, cast=everyone.filter(pk=who) if who else everyone)
    if form.is_valid():
        given = {name: str(value) for name, value in form.cleaned_data.items() if name != "character"}
        with refusals_shown_on(form):
            _run(request, form.cleaned_data["character"], due, given)
            return redirect(request.get_full_path())
    elif request.method == "POST" and not form.is_bound:
        with refusals_flashed(request):
            _press(request, get_object_or_404(everyone, pk=number(typed(request.POST, "character"))))
        return redirect(request.get_full_path())
    listed = everyone.filter(pk=who) if who else everyone.filter(state__in=("active", "paused"))
    shown = page_of(request, listed.select_related("clock__present").order_by("name_key"), A_PAGE)
    context = {"form": form, "page": shown, "coming": coming_for(list(shown)).items(), "who": who}
    return render(request, "desk/characters/coming.html", context)


def _press(request: Request, character: Character) -> None:
    button, name = typed(request.POST, "do"), typed(request.POST, "deadline")
    if button == "undo":
        undo_deadline_change(character, map(number, typed(request.POST, "changes").split()), by=request.user)
        messages.success(request, "Undone.")
    elif button == "share":
        _run(request, character, due, {"what": name, "shared": "yes"})
    elif button == "put-off":
        _run(request, character, put_off, {"deadline": name, "by": typed(request.POST, "by")})
    elif button in ("settle", "end"):
        _run(request, character, settle, {"deadline": name, "for_good": "yes" if button == "end" else ""})


def _run(request: Request, character: Character, rule: Procedure, given: dict[str, str]) -> None:
    try:
        outcome, changes = change_deadline(character, rule, given, by=request.user)
    except Refusal as refusal:
        raise Refusal(refusal_in_labels(rule, str(refusal))[1]) from None
    fields = {"do": "undo", "character": character.pk, "changes": " ".join(map(str, changes))}
    offer_undo(request, outcome.referee, request.get_full_path(), **fields)
