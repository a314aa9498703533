"""Reading and changing a character's sheet. Lines are checked when written, and reading never fails."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Change, Character
from characters.models.sheets import ChangeLine
from traveller.effects import KINDS, MOST_EFFECTS, Effect, enter_effect, tidy_effect
from traveller.errors import Refusal
from traveller.kinds import SECRET_KINDS
from traveller.sheets import Sheet
from traveller.ship_kinds import without_line


class Skipped(NamedTuple):
    """A stored change that cannot be applied, and why. It is for the referee's eyes."""

    change: ChangeLine
    why: str


class Replay(NamedTuple):
    """The sheet that a character's changes add up to, and the changes that had to be skipped."""

    sheet: Sheet
    skipped: list[Skipped]


def apply_stored(sheet: Sheet, change: ChangeLine) -> tuple[Sheet, str]:
    """Return the sheet after a stored change and, if it had to be skipped, why. No limit is checked."""
    try:
        effect = change.effect
        return KINDS[effect.kind].apply(sheet, effect), ""
    except Refusal as refusal:
        return without_line(sheet, change.kind, change.name, change.to), str(refusal)


def replay(changes: Iterable[ChangeLine]) -> Replay:
    sheet, skipped = Sheet(), []
    for change in changes:
        sheet, why = apply_stored(sheet, change)
        if why:
            skipped.append(Skipped(change, why))
    return Replay(sheet, skipped)


def replay_of(character: Character) -> Replay:
    return replay(Change.objects.filter(character=character))


def sheet_of(character: Character) -> Sheet:
    return replay_of(character).sheet


def replays_of(characters: Sequence[Character]) -> dict[Character, Replay]:
    """Replay several sheets, with one query."""
    changes = list(Change.objects.filter(character__in=characters))
    return {one: replay(row for row in changes if row.character_id == one.pk) for one in characters}


def sheets_of(characters: Sequence[Character]) -> dict[Character, Sheet]:
    return {one: sheet for one, (sheet, _) in replays_of(characters).items()}


def own_changes(character: Character) -> QuerySet[Change]:
    """Return the changes that the player may see. All that they are shown of the sheet comes from these."""
    return character.changes.exclude(kind__in=SECRET_KINDS)


def own_sheet(character: Character) -> Sheet:
    """Return the sheet as its player may see it."""
    return replay(own_changes(character)).sheet


def checked(sheet: Sheet, effects: Sequence[Effect]) -> list[Effect]:
    """Check new lines against the sheet and today's rules, and return them as they are to be stored."""
    if len(effects) > MOST_EFFECTS:
        raise Refusal(f"There may be {MOST_EFFECTS} changes at most.")
    lines = []
    for typed in effects:
        sheet, effect = enter_effect(sheet, tidy_effect(typed))
        lines.append(effect)
    return lines


def _as_rows(character: Character, sheet: Sheet, effects: Sequence[Effect]) -> list[Change]:
    return [Change.of(effect, character=character) for effect in checked(sheet, effects)]


@transaction.atomic
def change_sheet(character: Character, effects: Sequence[Effect], *, by: Person) -> list[Change]:
    """Check and store changes. This is part of an action: `edit_sheet` also gives them a turn and date."""
    lock_as_referee(character.campaign, by)
    return Change.objects.bulk_create(_as_rows(character, sheet_of(character), effects))


@transaction.atomic
def rewrite_change(change: Change, effect: Effect, *, by: Person) -> None:
    """Put a new line in a stored one's place. It is checked against the sheet as it stood there."""
    character = change.character
    lock_as_referee(character.campaign, by)
    (row,) = _as_rows(character, replay(character.changes.filter(pk__lt=change.pk)).sheet, [effect])
    row.pk = change.pk
    row.save(force_update=True)


@transaction.atomic
def undo_changes(character: Character, changes: QuerySet[Change], *, by: Person) -> None:
    """Delete the changes, unless a later one needs them. One that was skipped anyway is no obstacle."""
    lock_as_referee(character.campaign, by)
    skipped_before = {one.change for one in replay_of(character).skipped}
    changes.filter(character=character).delete()
    for change, why in replay_of(character).skipped:
        if change not in skipped_before:
            cause = f"The change “{str(change)[:60]}” cannot be made. {why}"
            raise Refusal(f"A later change to {character}’s sheet depends on it. {cause}")
