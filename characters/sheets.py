"""Reading and changing a character's sheet."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet

from campaign.access import lock_as_referee
from campaign.models import Person
from campaign.prepared import Prepared
from characters.models import Change, Character
from traveller.effects import Effect, apply_effects, format_effects, parse_effects
from traveller.errors import Refusal
from traveller.figures import format_number
from traveller.kinds import SECRET_KINDS
from traveller.sheets import Sheet


@Prepared
def _changes(character: int) -> QuerySet[Change]:
    return Change.objects.filter(character=character)


def sheet_of(character: Character) -> Sheet:
    return apply_effects(Sheet(), (change.effect for change in _changes(character.pk)))


def own_changes(character: Character) -> QuerySet[Change]:
    """All that a player may see of their sheet is built from these."""
    return character.changes.exclude(kind__in=SECRET_KINDS)


def own_sheet(character: Character) -> Sheet:
    return apply_effects(Sheet(), (change.effect for change in own_changes(character)))


@transaction.atomic
def change_sheet(character: Character, effects: Sequence[Effect], *, by: Person) -> list[Change]:
    lock_as_referee(character.campaign, by)
    # Only what can be read back and replayed is stored.
    effects = parse_effects(format_effects(effects))
    apply_effects(sheet_of(character), effects)
    return Change.objects.bulk_create(
        Change(
            character=character,
            kind=effect.kind,
            name=effect.name,
            by="" if effect.by is None else format_number(effect.by),
            to=effect.to,
            note=effect.note,
        )
        for effect in effects
    )


@transaction.atomic
def undo_changes(character: Character, changes: QuerySet[Change], *, by: Person) -> None:
    lock_as_referee(character.campaign, by)
    if changes.filter(character=character).delete()[0]:
        try:
            sheet_of(character)
        except Refusal as refusal:
            raise Refusal(f"A later change to {character}’s sheet depends on it. {refusal}") from None
