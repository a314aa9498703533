"""Changing an NPC's sheet. Who they are holds all their life, and the rest follows their appearances."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character, Roll
from characters.rolling import Call, dice_for, log
from characters.sheets import checked
from characters.tables import own_tables
from mailturns.models import NpcChange, Reply
from mailturns.rules.npc_sheets import Life
from timelines.accounts import whereabouts
from timelines.models import Appearance, Npc
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.procedures import Outcome, Play
from traveller.rules.house.npc_sheets import npc_sheet, pasted_sheet, rolled_sheet, with_reaction

_WHO_THEY_ARE = ("system", "trait", "skill", "field", "secret")
_WHAT_THEY_OWN = ("gear", "credits", "tas")
NPC_KINDS = (*_WHO_THEY_ARE, *_WHAT_THEY_OWN, "life", "wounds")
_ENDS = ("dead", "destroyed")


def _subject(change: Effect | NpcChange) -> tuple[str, str]:
    return change.kind, loose_key(change.name)


def lasting_and_passing(life: Life, effects: Sequence[Effect]) -> tuple[list[Effect], list[Effect]]:
    """Part the lines that hold from the start of an NPC's life from those that belong to an appearance.

    A line lasts if it sets who they are, or what a new sheet owns, and no appearance has changed that.
    """
    is_new = any(one.kind == "trait" for one in effects) and not life.after(None).traits
    kinds = _WHO_THEY_ARE + _WHAT_THEY_OWN if is_new else _WHO_THEY_ARE
    changed = {_subject(one) for one in life.stored if one.appearance_id}
    lasting, passing = list[Effect](), list[Effect]()
    for effect in effects:
        if effect.by is None and effect.kind in kinds and _subject(effect) not in changed:
            lasting.append(effect)
        else:
            passing.append(effect)
            changed.add(_subject(effect))
    return lasting, passing


def store_changes(
    npc: Npc,
    effects: Sequence[Effect],
    at: Appearance | None = None,
    *,
    reply: Reply | None = None,
    typed_for: Character | None = None,
) -> list[NpcChange]:
    """Check and store changes at an appearance, or else at the start. The campaign must be locked."""
    if not effects:
        return []
    if other := next((one for one in effects if one.kind not in NPC_KINDS), None):
        raise Refusal(f"“{str(other)[:60]}” is a change for a player’s character, and {npc} is an NPC.")
    before = Life.of(npc)
    # A line that names the system ends the reading of the description, so what was read there is kept.
    kept = before.described if any(one.kind == "system" for one in effects) else []
    held = {_subject(one) for one in before.stored if not one.appearance_id}
    rows = [NpcChange.of(one, npc=npc, reply=reply) for one in kept if _subject(one) not in held]
    rows += [
        NpcChange.of(one, npc=npc, appearance=at, reply=reply, typed_for=typed_for)
        for one in checked(before.after(at), effects)
    ]
    made = NpcChange.objects.bulk_create(rows)
    _check_later_life(npc, before, at)
    return made


def _check_later_life(npc: Npc, before: Life, at: Appearance | None) -> None:
    """Refuse a change that what has been played later in the NPC's life could not follow."""
    life, skipped = Life.of(npc), [one.change.pk for one in before.replay().skipped]
    for change, why in life.replay().skipped:
        if change.pk not in skipped:
            raise Refusal(f"Later in {npc}’s life, the change “{str(change)[:60]}” could not be made. {why}")
    for later in npc.appearances.filter(position__gt=at.position if at else -1):
        if life.before(later).condition in _ENDS and before.before(later).condition not in _ENDS:
            raise Refusal(
                f"{npc} would be {life.before(later).condition} before {later.span.character} sees them "
                f"{whereabouts(later.span)}. Leave them more life points, or put this later in their life."
            )


@transaction.atomic
def edit_npc_sheet(npc: Npc, effects: Sequence[Effect], at: Appearance | None = None, *, by: Person) -> None:
    """Change the sheet outside a reply, as it stands after an appearance or else at the start."""
    lock_as_referee(npc.campaign, by)
    lasting, passing = lasting_and_passing(Life.of(npc), effects)
    store_changes(npc, lasting)
    store_changes(npc, passing, at)


def _play(npc: Npc) -> Play:
    return Play(dice_for(), replaced=own_tables(npc.campaign))


def rolls_for(npc: Npc) -> QuerySet[Roll]:
    """Return the dice that were rolled for a sheet under the NPC's name, oldest first."""
    runs = npc.campaign.workings.filter(rule=npc_sheet.name, arguments__npc=npc.name)
    return Roll.objects.filter(working__in=runs)


def _give(npc: Npc, effects: Sequence[Effect], play: Play) -> list[NpcChange]:
    """Store the lines, with a psionic reaction if one is lacking, and log whatever was rolled."""
    made = store_changes(npc, with_reaction(play, npc.name, Life.of(npc).after(None), list(effects)))
    if rolls := tuple(play.dice.rolls):
        log(Call(npc_sheet, {"npc": npc.name}, secret=True), Outcome("", rolls=rolls), npc.campaign)
    return made


@transaction.atomic
def give_sheet(npc: Npc, effects: Sequence[Effect], *, by: Person) -> list[NpcChange]:
    """Store lines that hold from the start of an NPC's life, with a psionic reaction if they lack one."""
    lock_as_referee(npc.campaign, by)
    return _give(npc, effects, _play(npc))


@transaction.atomic
def roll_sheet(npc: Npc, career: str = "", *, by: Person) -> list[NpcChange]:
    """Roll a sheet for an NPC who has none. With no career, that is rolled too."""
    lock_as_referee(npc.campaign, by)
    if Life.of(npc).after(None).traits:
        raise Refusal(f"{npc} has a sheet already. Edit it, or paste over it.")
    play = _play(npc)
    return _give(npc, rolled_sheet(play, npc.name, career=career), play)


@transaction.atomic
def paste_npc_sheet(npc: Npc, text: str, *, habit: str = "", by: Person) -> list[NpcChange]:
    """Make the sheet with which an NPC begins agree with the text. `habit` is the campaign's usual system."""
    lock_as_referee(npc.campaign, by)
    return give_sheet(npc, pasted_sheet(text, Life.of(npc).after(None), habit=habit), by=by)


@transaction.atomic
def keep_described_sheet(npc: Npc, *, by: Person) -> list[NpcChange]:
    """Store what is read from an NPC's description as their own sheet."""
    lock_as_referee(npc.campaign, by)
    if not (life := Life.of(npc)).described:
        raise Refusal(f"{npc}’s sheet is no longer read from their description.")
    return give_sheet(npc, [Effect("system", to=life.after(None).system)], by=by)


@transaction.atomic
def undo_sheet(npc: Npc, first: int, last: int, *, by: Person) -> None:
    """Delete the changes that `give_sheet` returned, given the ids of the first and the last."""
    lock_as_referee(npc.campaign, by)
    before = Life.of(npc)
    if not npc.changes.filter(pk__range=(first, last), reply=None).delete()[0]:
        raise Refusal("Those changes are no longer on the sheet.")
    _check_later_life(npc, before, None)
