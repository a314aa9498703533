"""Seating the players of a game that has moved to Xboat. Nobody is mailed until the referee says so."""

from collections.abc import Iterable

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from campaign.people import person_at
from characters.models import Character
from mailturns.actions.mistakes import delete_character
from mailturns.actions.players import seat_player
from mailturns.actions.turns import open_part
from mailturns.addresses import refuse_tokens_in
from mailturns.joining import IN_PLAY
from mailturns.models import Draft, PastImport, Seat, Submission
from mailturns.outbox.to_players import player_token
from mailturns.text_limit import refuse_long_text
from timelines.actions.deleting import ties_to_others
from timelines.actions.spans import start_character
from traveller.errors import Refusal
from traveller.places import Place, parse_place

# Where a character is until the referee has said.
NOWHERE = parse_place("Somewhere unknown")


@transaction.atomic
def add_veteran(
    run: PastImport, name: str, *, player: str, at: Place, start_date: int | None = None, by: Person
) -> Character:
    """Make a character and seat their player, with no mail. Undoing the import removes an unused one."""
    character = start_character(run.campaign, name, at=at, start_date=start_date, by=by)
    run.made.add(character)
    _seat(character, player)
    return character


@transaction.atomic
def seat_veteran(run: PastImport, character: Character, player: str, *, by: Person) -> None:
    """Give a player, with no mail, to a character who has none, such as one from a chronicle."""
    lock_as_referee(character.campaign, by)
    character.refresh_from_db()
    if character.player:
        raise Refusal(f"{character} has a player already.")
    run.seated.add(character)
    _seat(character, player)


def _seat(character: Character, address: str) -> None:
    character.player = person_at(address)
    character.save(update_fields=["player"])
    Seat.objects.update_or_create(character=character, defaults={"awaits_welcome": True, "left_at": None})
    player_token(character)
    open_part(character)


def unwelcomed(campaign: Campaign) -> list[Character]:
    """Return the characters in play whose players were seated with no mail, and have had no welcome."""
    seated = campaign.characters.filter(seat__awaits_welcome=True, state__in=IN_PLAY).exclude(player=None)
    return list(seated.select_related("player").order_by("name_key"))


@transaction.atomic
def welcome_veterans(characters: Iterable[Character], *, word: str = "", by: Person) -> int:
    """Welcome those of these characters' players who have not been welcomed. Return how many."""
    refuse_long_text("The word to the players", word)
    refuse_tokens_in(word, "The word to the players")
    count = 0
    for character in characters:
        lock_as_referee(character.campaign, by)
        character.refresh_from_db()
        if character.player and Seat.objects.filter(character=character, awaits_welcome=True).exists():
            seat_player(character, character.player.email, word=word.strip(), by=by)
            count += 1
    return count


def _is_in_use(character: Character) -> bool:
    """Whether anything has been played, written or sent for a character since they were made."""
    made_since = (
        *(character.told, character.past_mails, character.changes, character.workings, character.notes),
        *(character.amendments, character.questions, character.spans.exclude(number=0)),
        Submission.objects.filter(part__character=character),
        Draft.objects.filter(turn__parts__character=character),
    )
    return any(rows.exists() for rows in made_since) or bool(ties_to_others(character))


def unmake_veterans(run: PastImport, *, by: Person) -> list[str]:
    """Undo what an import did to the cast, once its mails are gone. Return a sentence for each who stays."""
    remarks = []
    for character in run.made.order_by("id"):
        if _is_in_use(character):
            remarks.append(f"{character} stays, having been welcomed, played or changed since.")
        else:
            delete_character(character, by=by)
    for character in run.seated.filter(seat__awaits_welcome=True, past_mails=None):
        if not character.told.filter(sent_at__gte=run.made_at).exists():
            character.tokens.filter(part=None, revoked_at=None).delete()
            Seat.objects.filter(character=character).update(awaits_welcome=False)
            character.player = None
            character.save(update_fields=["player"])
    return remarks
