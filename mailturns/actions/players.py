"""Seating a player, and letting one go."""

from django.db import transaction
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from campaign.people import person_at
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.actions.meetings import drop_plan
from mailturns.actions.scenes import part_from_scene
from mailturns.actions.turns import open_part, reckon_wait
from mailturns.addresses import refuse_tokens_in
from mailturns.models import OutgoingMail, Seat
from mailturns.outbox import to_anyone, to_players, to_referees
from mailturns.outbox.events import one_event, written_to
from mailturns.outbox.queueing import cancel_unsent
from timelines.actions.plans import open_plans
from timelines.actions.spans import start_character
from traveller.errors import Refusal
from traveller.places import Place

ARRIVED = (OutgoingMail.State.SENT, OutgoingMail.State.PRACTICE)


@transaction.atomic
def add_character(
    campaign: Campaign,
    name: str,
    *,
    player: str,
    at: Place,
    start_date: int | None = None,
    word: str = "",
    by: Person,
) -> Character:
    character = start_character(campaign, name, at=at, start_date=start_date, by=by)
    seat_player(character, player, word=word, by=by)
    return character


@transaction.atomic
def seat_player(
    character: Character, address: str, *, word: str = "", is_same_player: bool = True, by: Person
) -> OutgoingMail | None:
    """Mail the welcome to this address. If it is a new one, the old reply address stops working.

    If it is the same player's, the old address is still theirs, and will be erased with them.
    """
    lock_as_referee(character.campaign, by)
    refuse_tokens_in(word, "The word for the welcome")
    character.refresh_from_db()
    player = person_at(address)
    is_newcomer = character.player != player
    undelivered = character.campaign.outgoing.filter(
        character=character, token__part=None, token__isnull=False
    )
    last = character.parts.exclude(span=None).last()
    was_missed = last and undelivered.filter(part=last).exclude(state__in=ARRIVED).exists()
    if is_newcomer:
        if is_same_player:
            character.tokens.filter(part=None, revoked_at=None).update(moved_to=player)
        _revoke(character)
        cancel_unsent(undelivered)
        character.player = player
        character.save(update_fields=["player"])
    fresh: dict[str, object] = {"left_at": None, "bounce": "", "heard_at": timezone.now()}
    fresh["awaits_welcome"] = False
    if is_newcomer:
        fresh |= {"away_since": None, "away_note": "", "wants_receipts": True, "wants_nudges": True}
        fresh |= {"wants_dice": False, "has_chosen_receipts": False}
    Seat.objects.update_or_create(character=character, defaults=fresh)
    open_part(character)
    welcome = to_players.welcome(character, word)
    if is_newcomer and last and was_missed:
        to_players.reply(last)
    return welcome


@transaction.atomic
def replace_token(character: Character, *, by: Person) -> None:
    """Give the player a new reply address, as when theirs has leaked. Mail to the old one is held."""
    lock_as_referee(character.campaign, by)
    if character.player is None:
        raise Refusal(f"{character} has no player.")
    _revoke(character)
    to_players.new_address(character)


@transaction.atomic
@one_event()
def leave(character: Character, *, erasing: bool = False, by: Person) -> None:
    """The player gives the character up and gets no more mail. The story stays, and still binds others."""
    lock_as_player(character, by)
    _stand_apart(character, character.campaign.founder)
    if (notices := written_to(character)) and notices.mail.kind != "story":
        notices.delete()  # the farewell says all that still matters, but they may want their e-book
    to_anyone.farewell(character, by, erasing=erasing)
    _revoke(character)
    character.player = None
    character.save(update_fields=["player"])
    Seat.objects.update_or_create(character=character, defaults={"left_at": timezone.now()})
    news = f"{character}’s player has left"
    lines = [f"{news} the game. To go on, mail a welcome from the character’s page."]
    to_referees.notice(character.campaign, news, lines, page=("character", character.pk), automatic=False)


@transaction.atomic
@one_event()
def set_state(character: Character, state: str, *, by: Person) -> None:
    """Pause, retire or end a character, or bring them back. Their timeline stays, and binds as before."""
    lock_as_referee(character.campaign, by)
    character.refresh_from_db()
    if character.state == state:
        return
    character.state = state
    character.save(update_fields=["state"])
    if not character.is_active:
        _stand_apart(character, by)
        reckon_wait(open_part(character).turn)
    Seat.objects.update_or_create(character=character, defaults={"heard_at": timezone.now()})
    to_players.state(character)


def _stand_apart(character: Character, referee: Person) -> None:
    """Take the character out of any shared scene, and drop their planned meetings."""
    if len(open_part(character).turn.characters) > 1:
        part_from_scene(character, untold=(character,), by=referee)
    for plan in open_plans(character.campaign_id).filter(wishes__character=character):
        drop_plan(plan, by=referee)


def _revoke(character: Character) -> None:
    character.tokens.filter(part=None, revoked_at=None).update(revoked_at=timezone.now())
