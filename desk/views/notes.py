"""The referee's notes and plot threads."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.models import Campaign, Note
from desk.actions import close_thread, delete_note, save_note
from desk.cards import with_links
from desk.confirmations import about_characters
from desk.forms import (
    CastForm,
    RowsField,
    characters_field,
    form_for,
    place_field,
    refusals_shown_on,
    text_field,
)
from desk.paging import page_of
from desk.typed import number, typed
from desk.views.asking import ask_first, offer_undo
from desk.views.guards import Request, back_or, referee_view, refusals_flashed
from mailturns.models import Part
from timelines.models import Npc
from traveller.names import name_key
from traveller.places import Place

A_PAGE = 30


class NoteForm(CastForm):
    text = text_field("The note", rows=5)
    is_thread = forms.BooleanField(label="A plot thread: keep it in sight until I close it", required=False)
    characters = characters_field("About these characters")
    npcs = RowsField(Npc.objects.none(), label="About these NPCs", required=False)
    at = place_field("About this world", required=False, help_text="It is shown for whoever is there.")
    part = forms.IntegerField(required=False, min_value=0, max_value=2**62, widget=forms.HiddenInput)

    def __init__(self, *arguments: Any, campaign: Campaign, **options: Any) -> None:
        super().__init__(*arguments, cast=campaign.characters.all(), **options)
        self.fields["npcs"].queryset = campaign.npcs.all()  # type: ignore[attr-defined]


def _saved(request: Request, form: NoteForm, note: Note) -> bool:
    """Save the note if the form is valid, and return whether it was saved."""
    if form.is_valid():
        given = form.cleaned_data
        note.text, note.is_thread = given["text"], given["is_thread"]
        part = Part.objects.filter(turn__campaign=note.campaign, pk=given["part"] or 0).first()
        with refusals_shown_on(form):
            save_note(
                note,
                at=given["at"],
                characters=given["characters"],
                npcs=given["npcs"],
                part=part,
                by=request.user,
            )
            messages.success(request, "The note is kept.")
            return True
    return False


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    form = form_for(
        "note", NoteForm, request, campaign=campaign, initial={"npcs": [number(typed(request.GET, "npc"))]}
    )
    if _saved(request, form, Note(campaign=campaign, author=request.user)):
        return back_or(request, "notes", campaign.slug)
    notes, world = campaign.notes.all(), typed(request.GET, "world")
    if world:
        notes = notes.filter(world=name_key(world))
    threads = page_of(request, notes.filter(is_thread=True, closed_at=None), A_PAGE, "threads")
    others = page_of(request, notes.exclude(is_thread=True, closed_at=None), A_PAGE)
    with_links([*threads, *others])
    return render(
        request, "desk/notes/notes.html", {"form": form, "threads": threads, "page": others, "world": world}
    )


@referee_view
def note(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    found, action = get_object_or_404(campaign.notes, pk=pk), request.POST.get("do")
    if action == "delete":
        with refusals_flashed(request):
            ask_first(request, about_characters.deleting_note(found))
            delete_note(found, by=request.user)
            messages.success(request, "The note is deleted.")
        return redirect("notes", campaign.slug)
    if action in ("close", "reopen"):
        close_thread(found, closed=action == "close", by=request.user)
        if action == "close":
            back = request.POST.get("back", "")
            offer_undo(request, "The thread is closed.", request.path, do="reopen", back=back)
        return back_or(request, "notes", campaign.slug)
    links = {
        "characters": found.characters.all(),
        "npcs": found.npcs.all(),
        "at": Place(found.place, found.world),
    }
    initial = {"text": found.text, "is_thread": found.is_thread, **links}
    form = form_for("note", NoteForm, request, campaign=campaign, initial=initial)
    if _saved(request, form, found):
        return redirect("notes", campaign.slug)
    return render(request, "desk/notes/note.html", {"note": found, "form": form})
