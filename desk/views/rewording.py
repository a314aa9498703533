"""The page on which a referee corrects a sent reply's words, and reads or puts back its earlier ones."""

from itertools import groupby
from operator import attrgetter
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign
from desk.forms import form_for, refusals_shown_on, text_field
from desk.typed import number, typed
from desk.views.asking import offer_undo
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.actions.rewording import Reworded, put_back, reword, times_corrected
from mailturns.models import Part, ReplyVersion


class WordsForm(forms.Form):
    def __init__(self, *arguments: Any, parts: list[Part], **options: Any) -> None:
        super().__init__(*arguments, **options)
        is_scene = len(parts) > 1
        self.fields["prose"] = text_field(
            "What everyone in the scene reads" if is_scene else "The reply", rows=16, strip=False
        )
        for part in parts:
            if is_scene or part.aside:
                label = f"For {part.character} alone"
                self.fields[f"aside-{part.character_id}"] = text_field(label, required=False, strip=False)
        self.fields["mailing"] = forms.BooleanField(
            label="Mail the corrected words" + (" to those for whom they change" if is_scene else ""),
            required=False,
            help_text="With or without a mail, the player’s pages and book show them.",
        )


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    answered = Part.objects.filter(turn__campaign=campaign, turn__reply__isnull=False)
    # The count comes first, so that it is never newer than the words.
    seen = times_corrected(get_object_or_404(answered, pk=pk).turn.reply)
    part = answered.select_related("character", "turn__reply").get(pk=pk)
    reply, parts = part.turn.reply, list(part.turn.parts.select_related("character"))
    if request.POST.get("do") == "put-back":
        with refusals_flashed(request):
            version, seen = (number(typed(request.POST, name)) for name in ("version", "seen"))
            mailing = "mailing" in request.POST
            done = put_back(reply, version, seen=seen, mailing=mailing, by=request.user)
            _report(request, f"Version {version} is back.", done, seen, mailing)
        return redirect(request.path)
    initial = {"prose": reply.prose} | {f"aside-{one.character_id}": one.aside for one in parts}
    form = form_for("reword", WordsForm, request, parts=parts, initial=initial)
    if form.is_valid():
        with refusals_shown_on(form):
            given = form.cleaned_data
            asides = {one.character_id: given.get(f"aside-{one.character_id}", "") for one in parts}
            done = reword(reply, given["prose"], asides, seen=seen, mailing=given["mailing"], by=request.user)
            _report(request, "The words are corrected.", done, seen, given["mailing"])
            return redirect(request.path)
    rows = ReplyVersion.objects.filter(part__in=parts).select_related("part__character")
    versions = [list(same) for _, same in groupby(rows, attrgetter("number"))]
    context = {"part": part, "reply": reply, "form": form, "versions": versions, "seen": seen}
    return render(request, "desk/characters/reword.html", context)


def _report(request: Request, lead: str, done: Reworded, seen: int, mailing: bool) -> None:
    """Say what became of the mail. A correction that mailed nothing can be undone."""
    if done.unsent:
        lead += f" The mail to {' and '.join(done.unsent)} had not left, and now has these words."
    if mailing and done.changed != done.unsent:
        messages.success(request, f"{lead} {request.mail.claim('They are mailed.')}")
    else:
        offer_undo(
            request,
            f"{lead} No new mail is made.",
            request.path,
            do="put-back",
            version=seen + 1,
            seen=seen + 1,
        )
