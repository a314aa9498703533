"""Accepting what was read from a pasted sheet or list of NPCs."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Change, Character
from characters.sheets import sheet_of, undo_changes
from mailturns.actions.npc_sheets import give_sheet
from mailturns.actions.players import seat_player
from mailturns.actions.sheets import edit_sheet
from mailturns.models import Sighting
from mailturns.rules.npc_sheets import Life
from timelines.actions.deleting import delete_npc
from timelines.actions.npcs import track_npc
from timelines.actions.spans import start_character
from timelines.models import Npc
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.names import name_key
from traveller.pasted.changes import changes_for
from traveller.pasted.npcs import figures_of, npc_changes
from traveller.pasted.result import PastedSheet
from traveller.pasted.writing import write_sheet
from traveller.places import Place
from traveller.sheets import Sheet
from traveller.wording import paragraphs


@transaction.atomic
def paste_sheet(character: Character, pasted: PastedSheet, system: str, *, by: Person) -> list[Change]:
    """Make the sheet agree with the pasted one, and return the changes that this took."""
    lock_as_referee(character.campaign, by)
    before = character.changes.count()
    edit_sheet(character, changes_for(pasted, system, sheet_of(character), name=character.name), by=by)
    return list(character.changes.all()[before:])


@transaction.atomic
def undo_paste(character: Character, first: int, last: int, *, by: Person) -> None:
    """Delete the changes that `paste_sheet` returned, given the ids of the first and the last."""
    lock_as_referee(character.campaign, by)
    changes = character.changes.filter(pk__range=(first, last), entry__reply=None)
    if not changes.exists():
        raise Refusal("Those changes are no longer on the sheet.")
    undo_changes(character, changes, by=by)


@transaction.atomic
def add_pasted_character(
    campaign: Campaign,
    name: str,
    pasted: PastedSheet,
    system: str,
    *,
    player: str,
    at: Place,
    start_date: int | None = None,
    word: str = "",
    by: Person,
) -> Character:
    """Add a character with a sheet, which the welcome then shows. A blank name is taken from the sheet."""
    character = start_character(campaign, name or pasted.name, at=at, start_date=start_date, by=by)
    paste_sheet(character, pasted, system, by=by)
    seat_player(character, player, word=word, by=by)
    return character


class Newcomer(NamedTuple):
    """A person in a pasted list, and what accepting the list would do about them."""

    person: PastedSheet
    name: str
    """The name of the NPC whom they are, or will be."""
    is_known: bool
    addition: str
    """What their description gains. It is blank if the description has it all."""
    changes: list[Effect]
    """What their sheet gains."""

    @property
    def figures(self) -> str:
        return write_sheet(figures_of(self.person))


def newcomers(campaign: Campaign, people: Sequence[PastedSheet], habit: str = "") -> list[Newcomer]:
    """Match each person to an NPC of that name, with or without their rank, or to one earlier in the list."""
    npcs = {npc.name_key: npc for npc in campaign.npcs.all()}
    known = {key: (npc.name, npc.description) for key, npc in npcs.items()}
    found = []
    for person in people:
        titled = name_key(f"{person.fields.get('Career', '')} {person.name}")
        key = titled if titled in known else name_key(person.name)
        name, description = known.get(key, (person.name, ""))
        lines = set(description.splitlines())
        words, changes = person, []
        if person.is_sheet:
            words = PastedSheet(unread=person.unread, history=person.history, conflicts=person.conflicts)
            sheet = Life.of(npcs[key]).after(None) if key in npcs else Sheet()
            changes = npc_changes(figures_of(person), sheet, habit=habit)
        addition = "\n".join(line for line in write_sheet(words).splitlines() if line not in lines)
        found.append(Newcomer(person, name, key in known, addition, changes))
        known[key] = name, paragraphs(description, addition)
    return found


class Addition(NamedTuple):
    """What accepting a list did to one NPC, with enough to take it back."""

    pk: int
    is_new: bool
    length_before: int
    """Of their description, which was only added to."""
    digest_after: str
    sheet_lines: tuple[int, ...] = ()
    """The ids of the first and the last change to their sheet, if it gained any."""


def _digest(npc: Npc) -> str:
    return sha256(f"{npc.name}\n{npc.place}\n{npc.description}\n{npc.changes.count()}".encode()).hexdigest()[
        :12
    ]


@transaction.atomic
def add_npcs(
    campaign: Campaign, people: Sequence[PastedSheet], *, habit: str = "", by: Person
) -> list[Addition]:
    """Track each person as an NPC. One who is tracked already only gains what they lack."""
    lock_as_referee(campaign, by)
    changes = []
    for one in newcomers(campaign, people, habit):
        if one.is_known and not (one.addition or one.changes):
            continue
        npc = track_npc(campaign, one.name, by=by)
        before, npc.description = npc.description, paragraphs(npc.description, one.addition)
        npc.save(update_fields=["description"])
        made = give_sheet(npc, one.changes, by=by) if one.changes else []
        ends = (made[0].pk, made[-1].pk) if made else ()
        changes.append(Addition(npc.pk, not one.is_known, len(before), _digest(npc), ends))
    return changes


@transaction.atomic
def undo_npcs(campaign: Campaign, changes: Sequence[Addition], *, by: Person) -> list[str]:
    """Take back what `add_npcs` did. Return the names of those who stay, as changed or used since."""
    lock_as_referee(campaign, by)
    staying = []
    for change in reversed(changes):
        if not (npc := campaign.npcs.filter(pk=change.pk).first()):
            continue
        if _digest(npc) != change.digest_after or (change.is_new and _is_in_use(npc)):
            staying.append(npc.name)
        elif change.is_new:
            delete_npc(npc, by=by)
        else:
            npc.description = npc.description[: change.length_before].rstrip()
            npc.save(update_fields=["description"])
            if change.sheet_lines:
                npc.changes.filter(pk__range=change.sheet_lines).delete()
    return sorted(set(staying))


def _is_in_use(npc: Npc) -> bool:
    links = (npc.appearances, npc.notes, npc.characters, Sighting.objects.filter(npc=npc))
    return any(rows.exists() for rows in links)
