"""Finding, naming and locking characters, and keeping notes on them."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet

from campaign.access import lock, lock_as_referee
from campaign.models import Campaign, Note, Person
from campaign.prepared import Prepared
from characters.models import Character
from traveller.errors import Refusal
from traveller.names import bare_name, clean_name, could_mean, name_key


@Prepared
def _played_by(character: int, player: int) -> QuerySet[Character, str]:
    return Character.objects.filter(pk=character, player=player).order_by().values_list("state", flat=True)


def lock_as_player(character: Character, by: Person) -> None:
    """Lock the campaign, check that the character is still this person's, and bring its state up to date."""
    lock(character.campaign)
    if (state := _played_by.first(character.pk, by.pk)) is None:
        raise PermissionDenied("Only this character's player may do that.")
    character.state, character.player = state, by


def character_named(campaign: Campaign, name: str) -> Character | None:
    return campaign.characters.filter(name_key=name_key(name)).first()


def character_meant(name: str, among: Iterable[Character]) -> Character | None:
    """Return the character that a player probably means: “Kira” is Kira Vance, if nobody else is a Kira.

    It is a suggestion for the referee. A player must not learn from it who exists.
    """
    near = [one for one in among if could_mean(name, one.name)]
    for key in (name_key(name), bare_name(name)):
        near = [one for one in near if one.name_key == key] or near
    return near[0] if len(near) == 1 else None


def _free_name(campaign: Campaign, typed: str, *, own: Character | None = None) -> str:
    name = clean_name(typed, what="A character's name")
    if character_named(campaign, name) not in (None, own):
        raise Refusal(f"{campaign} already has a character named {name}.")
    return name


@transaction.atomic
def create_character(campaign: Campaign, name: str, *, start_date: int | None, by: Person) -> Character:
    """Create only the character's row. This is part of an action: `add_character` also gives it a clock."""
    lock_as_referee(campaign, by)
    name = _free_name(campaign, name)
    return Character.objects.create(
        campaign=campaign,
        name=name,
        name_key=name_key(name),
        start_date=campaign.start_date if start_date is None else start_date,
    )


@transaction.atomic
def rename_character(character: Character, name: str, *, by: Person) -> str:
    """Rename the character and return the name as stored. Their reply address stays the same."""
    lock_as_referee(character.campaign, by)
    character.name = _free_name(character.campaign, name, own=character)
    character.name_key = name_key(character.name)
    character.save(update_fields=["name", "name_key"])
    return character.name


@transaction.atomic
def add_note(characters: list[Character], text: str, *, by: Person) -> Note:
    campaign = characters[0].campaign
    lock_as_referee(campaign, by)
    if not text.strip():
        raise Refusal("The note is empty.")
    note = Note.objects.create(campaign=campaign, author=by, text=text.strip())
    note.characters.set(characters)
    return note
