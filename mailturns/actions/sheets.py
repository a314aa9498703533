"""Changing a sheet in play, so that each change has its turn and date."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from campaign.access import lock_as_referee
from campaign.maps.atlases import resolve_place
from campaign.models import Person
from characters.models import Character
from characters.sheets import change_sheet, replay_of, rewrite_change, sheet_of
from mailturns.actions.threads import forget_threads, open_thread
from mailturns.actions.turns import open_part
from mailturns.addresses import refuse_tokens_in
from mailturns.models import Draft, Entry, Part, Reply, Sighting
from mailturns.rules.deadlines import warned_of
from mailturns.writing import Writing
from timelines.actions.npcs import track_npc
from timelines.checker import present
from timelines.models import Appearance, Npc
from traveller.calendar import MONTH
from traveller.effects import Effect, format_effects
from traveller.errors import Refusal
from traveller.names import name_key
from traveller.rules.ships.designs import settled


@transaction.atomic
def enter_changes(
    character: Character,
    effects: Sequence[Effect],
    *,
    part: Part | None,
    reply: Reply | None = None,
    upkeep: Sequence[Effect] = (),
    origin: Entry.Origin = Entry.Origin.TYPED,
    by: Person,
) -> None:
    """Change the sheet, dated at the character's present. `upkeep` is charged after `effects`."""
    lock_as_referee(character.campaign, by)
    refuse_tokens_in(format_effects(effects), "A change")
    span, entries = present(character), list[Entry]()

    def enter(lines: Sequence[Effect], origin: Entry.Origin) -> None:
        for change in change_sheet(character, lines, by=by) if lines else ():
            entries.append(Entry(change=change, part=part, span=span, reply=reply, origin=origin))
            _carry_out(entries[-1], character, by)

    enter(effects, origin)
    enter(upkeep, Entry.Origin.UPKEEP)
    # A ship that was typed in owes nothing for the time before it came.
    unopened = [
        ship for ship in sheet_of(character).ships if ship.charged is None and ship.accounts != "none"
    ]
    enter([settled(ship.name, span.ends // MONTH) for ship in unopened], Entry.Origin.OPENING)
    Entry.objects.bulk_create(entries)


def _carry_out(entry: Entry, character: Character, by: Person) -> None:
    """Make a change that concerns the campaign and not the sheet. The caller saves the entry."""
    if entry.change.kind == "npc":
        _bring_in_npc(entry, character, by)
    elif entry.change.kind == "home":
        _place_npc(entry, character)
    elif entry.change.kind == "thread":
        open_thread(entry, by=by)


def _place_npc(entry: Entry, character: Character) -> None:
    """Say where the NPC whom the change names is usually found, unless that is known already."""
    name = entry.change.name
    if not (npc := character.campaign.npcs.filter(name_key=name_key(name)).first()):
        raise Refusal(f"“{name[:40]}” is not one of this campaign’s NPCs.")
    if entry.change.to and not npc.place:
        entry.npc = npc
        npc.place, npc.world = entry.change.to, resolve_place(character.campaign, entry.change.to).world
        npc.save(update_fields=["place", "world"])


def _bring_in_npc(entry: Entry, character: Character, by: Person) -> None:
    """Track the NPC whom the change names, and note on its entry what was new."""
    known = character.campaign.npcs.count()
    entry.npc = npc = track_npc(character.campaign, entry.change.name, by=by)
    entry.made_npc = character.campaign.npcs.count() > known
    entry.described_npc = not npc.description
    entry.linked_npc = not npc.characters.filter(pk=character.pk).exists()
    npc.description = npc.description or entry.change.to
    npc.save()
    npc.characters.add(character)


def forget_npcs(entries: QuerySet[Entry], *, leaving: Iterable[Appearance] = ()) -> None:
    """Undo what these changes did to tracked NPCs. Whatever the referee has added to one since is kept.

    `leaving` are appearances that are being withdrawn too.
    """
    for entry in entries.exclude(npc=None).select_related("change").reverse():
        npc = entry.npc
        assert npc
        if entry.change.kind == "home" and npc.place == entry.change.to:
            Npc.objects.filter(pk=npc.pk).update(place="", world="")
        if entry.linked_npc:
            npc.characters.remove(entry.change.character_id)
        if entry.described_npc and npc.description == entry.change.to:
            npc.description = ""
            npc.save(update_fields=["description"])
        uses = (
            npc.characters.all(),
            npc.notes.all(),
            npc.appearances.exclude(pk__in=[one.pk for one in leaving]),
            npc.changes.all(),
            Sighting.objects.filter(npc=npc),
        )
        if entry.made_npc and not (npc.description or npc.place or any(use.exists() for use in uses)):
            npc.delete()


@transaction.atomic
def edit_sheet(
    character: Character, effects: Sequence[Effect], *, seen: int | None = None, by: Person
) -> None:
    """Change the sheet outside a reply. `seen` is how many changes it had when the form was opened."""
    lock_as_referee(character.campaign, by)
    if seen is not None and seen != character.changes.count():
        raise Refusal(
            "The sheet has changed since you opened it, perhaps by this very form. Check, and send again."
        )
    has_begun = character.parts.filter(is_open=False, is_past=False).exists()
    with no_reply_overtakes(character):
        enter_changes(character, effects, part=open_part(character) if has_begun else None, by=by)


@contextmanager
def no_reply_overtakes(character: Character) -> Iterator[None]:
    """Refuse a change that gives a reply in its send delay a deadline to pass, of which nobody was warned."""
    leaving = Draft.objects.filter(turn__parts__character=character, send_at__isnull=False).first()

    def warnings() -> set[str]:
        return {str(one.warning) for one in warned_of([character], Writing.of(leaving))} if leaving else set()

    seen = warnings()
    yield
    if new := sorted(warnings() - seen):
        raise Refusal(f"A reply is on its way, so take that back first, or let it go. {' '.join(new)}")


@transaction.atomic
def mend_line(character: Character, change_id: int, effect: Effect | None, *, by: Person) -> None:
    """Rewrite a skipped line or, with no effect, delete it. It keeps its turn, so later lines build on it."""
    lock_as_referee(character.campaign, by)
    if change_id not in [one.change.pk for one in replay_of(character).skipped]:
        raise Refusal("That line is no longer skipped, so nothing was changed.")
    entries = Entry.objects.filter(change=change_id)
    forget_threads(entries)
    forget_npcs(entries)
    if effect is None:
        character.changes.filter(pk=change_id).delete()
        return
    refuse_tokens_in(str(effect), "A change")
    rewrite_change(character.changes.get(pk=change_id), effect, by=by)
    for entry in entries.all():
        _carry_out(entry, character, by)
        entry.save()
