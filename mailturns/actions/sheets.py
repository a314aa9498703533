"""Changing a sheet in play, so that each change has its turn and date."""

from collections.abc import Sequence

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from characters.sheets import change_sheet, sheet_of
from mailturns.actions.turns import open_part
from mailturns.addresses import refuse_tokens_in
from mailturns.models import Entry, Part, Reply
from timelines.actions.npcs import track_npc
from timelines.checker import present
from traveller.calendar import MONTH
from traveller.effects import Effect, format_effects
from traveller.errors import Refusal
from traveller.rules.ships.designs import settled


@transaction.atomic
def enter_changes(
    character: Character,
    effects: Sequence[Effect],
    *,
    part: Part | None,
    reply: Reply | None = None,
    by: Person,
) -> None:
    """They are dated at the character's present."""
    refuse_tokens_in(format_effects(effects), "A change")
    changes, span = change_sheet(character, effects, by=by), present(character)
    # A ship that was typed in owes nothing for the time before it came.
    unopened = [
        ship for ship in sheet_of(character).ships if ship.charged is None and ship.accounts != "none"
    ]
    changes += change_sheet(character, [settled(ship.name, span.ends // MONTH) for ship in unopened], by=by)
    for effect in (effect for effect in effects if effect.kind == "npc"):
        npc = track_npc(character.campaign, effect.name, by=by)
        npc.description = npc.description or effect.to
        npc.save()
        npc.characters.add(character)
    Entry.objects.bulk_create(Entry(change=change, part=part, span=span, reply=reply) for change in changes)


@transaction.atomic
def edit_sheet(
    character: Character, effects: Sequence[Effect], *, seen: int | None = None, by: Person
) -> None:
    """With no reply; the player reads of it in the next. `seen` is how many changes the sheet then had."""
    lock_as_referee(character.campaign, by)
    if seen is not None and seen != character.changes.count():
        raise Refusal(
            "The sheet has changed since you opened it, perhaps by this very form. Check, and send again."
        )
    has_begun = character.parts.filter(is_open=False).exists()
    enter_changes(character, effects, part=open_part(character) if has_begun else None, by=by)
