"""A player's pages. They show only what `mailturns.story` and `timelines.visible` give."""

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from campaign.limits import HourlyLimit
from campaign.people import clean_address
from characters.models import Character
from desk.confirmations import about_players
from desk.forms import address_field, form_for, key_field, pace_field, refusals_shown_on, text_field
from desk.typed import key_in, number, typed
from desk.views.asking import ask_first
from desk.views.guards import Request, player_view, refusals_flashed
from mailturns.actions import seats
from mailturns.actions.players import leave
from mailturns.models import KnownSender
from mailturns.outbox.queueing import is_practice
from mailturns.rules.deadlines import shared_deadlines
from mailturns.setup import mail_setup
from mailturns.story import story_of, story_parts
from mailturns.transports.web import receipt_for, submit
from timelines.checker import present
from timelines.visible import own_step

TURNS_A_PAGE = 20
# Limited, since a player can have a code mailed to any address.
CODES = HourlyLimit(10, "addresses have been added")


class TurnForm(forms.Form):
    text = text_field(
        "What do you say and do?", rows=7, help_text="The same as replying by mail, commands and all."
    )
    key = key_field()


class PreferencesForm(forms.Form):
    wants_receipts = forms.BooleanField(label="Mail me a receipt for each turn", required=False)
    wants_nudges = forms.BooleanField(label="Remind me, once, when I have been quiet", required=False)
    wants_dice = forms.BooleanField(label="Show the dice, in small print below the story", required=False)
    pace_days = pace_field(
        "My pace, in days a turn", required=False, help_text="Blank: the campaign's usual pace."
    )
    away = forms.BooleanField(label="I am away", required=False)
    away_note = forms.CharField(label="Until when, or why", required=False, max_length=200)
    standing_orders = text_field(
        "Standing orders", required=False, help_text="What your character always does."
    )


class AddressForm(forms.Form):
    address = address_field("Another address of yours")


@player_view
def story(request: Request, character: Character) -> HttpResponse:
    form = form_for("turn", TurnForm, request)
    if form.is_valid():
        with refusals_shown_on(form):
            key = form.cleaned_data["key"]
            submit(character, form.cleaned_data["text"], key=key, by=request.user)
            messages.success(request, "Sent.")
            return redirect(f"{reverse('story', args=[character.pk])}?sent={key}#receipt")
    parts = story_parts(character)
    pages = Paginator(parts, TURNS_A_PAGE, orphans=1)
    turn = number(request.GET.get("turn", ""))
    wanted = parts.filter(number__lt=turn).count() // TURNS_A_PAGE + 1 if turn else pages.num_pages
    page = pages.get_page(request.GET.get("page", wanted))
    passages, sent = story_of(character, page), key_in(request.GET, "sent")
    context = {
        "now": own_step(present(character)),
        "deadlines": shared_deadlines(character),
        "page": page,
        "passages": passages,
        "has_begun": any(told.has_begun for told in passages),
        "receipt": receipt_for(character, sent) if sent else [],
        "form": form,
    }
    return render(request, "desk/player/story.html", context)


@player_view
def preferences(request: Request, character: Character) -> HttpResponse:
    seat, by = seats.seat_of(character), request.user
    if request.POST.get("do") == "leave":
        with refusals_flashed(request):
            ask_first(request, about_players.leaving(character))
            leave(character, by=by)
            messages.success(request, f"You have left {character.campaign}.")
            return redirect("home")
        return redirect("preferences", character.pk)
    if {"forget", "prove"} & set(request.POST):
        with refusals_flashed(request):
            _change_address(request, character)
        return redirect("preferences", character.pk)
    initial = {name: getattr(seat, name, bool(seat.away_since)) for name in PreferencesForm.base_fields}
    initial["wants_receipts"] = seat.gets_every_receipt(character.campaign)
    wishes = form_for("wishes", PreferencesForm, request, initial=initial)
    adding = form_for("add", AddressForm, request)
    if wishes.is_valid():
        given = wishes.cleaned_data
        if given["wants_receipts"] == initial["wants_receipts"]:
            del given["wants_receipts"]  # unchanged, so it must not overrule the campaign's setting
        seats.set_away(character, given.pop("away"), given.pop("away_note"), by=by)
        seats.change_seat(character, **given, by=by)
        messages.success(request, "Saved.")
        return redirect("preferences", character.pk)
    if adding.is_valid():
        with refusals_shown_on(adding):
            _add_address(request, character, adding.cleaned_data["address"])
            return redirect("preferences", character.pk)
    known = KnownSender.objects.filter(campaign=character.campaign_id, person=character.player_id or 0)
    context = {"wishes": wishes, "adding": adding, "addresses": known.order_by("address")}
    return render(request, "desk/player/preferences.html", context)


def _add_address(request: Request, character: Character, address: str) -> None:
    CODES.spend(str(request.user.pk))
    seats.remember_address(character, address, by=request.user)
    # Not `mail.claim`: another member's address gets no code, and the words must not give that away.
    if is_practice(character.campaign):
        code = "its code. No mail leaves in practice mode, so the code stays in the practice mailbox"
    elif not mail_setup().has_way_out:
        code = "its code, which waits until the game’s mail is set up again"
    else:
        code = "the code that is mailed to it"
    messages.success(request, f"Saved. To confirm that {address} is yours, type {code}.")


def _change_address(request: Request, character: Character) -> None:
    if "forget" in request.POST:
        address = typed(request.POST, "forget")
        ask_first(request, about_players.forgetting_address(address))
        seats.forget_address(character, address, by=request.user)
    elif code := typed(request.POST, "code"):
        seats.prove_address(character, typed(request.POST, "prove"), code, by=request.user)
        messages.success(request, "The address is confirmed as yours.")
    else:
        _add_address(request, character, clean_address(typed(request.POST, "prove")))
