"""What happens to deadlines when time passes or is corrected, and changing one between replies."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from django.db import transaction
from django.db.models import Q

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Change, Character
from characters.sheets import replay_of, rewrite_change, sheet_of, undo_changes
from mailturns.actions.sheets import edit_sheet, enter_changes, forget_npcs, no_reply_overtakes
from mailturns.models import Entry, Leg, Part, Reply
from mailturns.rules.deadlines import deadlines_of
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from timelines.models import Amendment, Span
from traveller.deadlines import read_deadline
from traveller.effects import apply_effects
from traveller.errors import Refusal
from traveller.falling_due import fall_due
from traveller.procedures import Outcome, Procedure
from traveller.rules.house.pensions import not_started, start_from_the_sheet
from traveller.sheets import Sheet


def enter_what_fell_due(reply: Reply, part: Part) -> None:
    """Make the changes of each deadline that the reply has reached. They are undone with it."""
    assert part.span
    sheet = sheet_of(part.character)
    if not_started(sheet):
        sheet = _start_pensions(reply, part, sheet)
    if all(one.at > part.span.ends for one in deadlines_of(part.character)):
        return  # which spares most replies a replay of the whole sheet
    for fallen in fall_due(sheet, part.span.ends):
        if fallen.effects:
            origin = Entry.Origin.DUE
            enter_changes(
                part.character, fallen.effects, part=part, reply=reply, origin=origin, by=reply.author
            )


def _start_pensions(reply: Reply, part: Part, sheet: Sheet) -> Sheet:
    """Start the pay that a typed, pasted or older sheet has earned, if the reply ends a year of play."""
    assert part.span
    way = [part.span, *Span.objects.filter(leg__part=part)]
    effects = start_from_the_sheet(sheet, part.span.ends - sum(span.length for span in way), part.span.ends)
    if effects:
        origin = Entry.Origin.DUE
        enter_changes(part.character, effects, part=part, reply=reply, origin=origin, by=reply.author)
    return apply_effects(sheet, effects)


def move_deadlines(amendment: Amendment, *, by: Person) -> None:
    """Move the deadlines that were counted from a later point, by as much as a span's length has changed.

    One that was given as a date stays, as does one that the span's own reply set.
    """
    if amendment.new_length in (None, amendment.old_length):
        return
    character, later = amendment.character, (amendment.new_length or 0) - amendment.old_length
    on_the_way = Leg.objects.filter(span=amendment.span).values("part")
    same_reply = Q(reply__isnull=False) & (Q(span=amendment.span) | Q(part__in=on_the_way))
    entries = Entry.objects.filter(span__character=character, span__number__gte=amendment.number)
    changes = Change.objects.filter(kind="due", entry__in=entries.exclude(same_reply))
    for change in changes.exclude(pk__in=[one.change.pk for one in replay_of(character).skipped]):
        if (deadline := read_deadline(change.name, change.to)) and not deadline.is_dated:
            moved = replace(deadline, at=max(deadline.at + later, 0))
            rewrite_change(change, replace(change.effect, to=moved.line), by=by)


@transaction.atomic
def change_deadline(
    character: Character, rule: Procedure, typed: Mapping[str, str], *, by: Person
) -> tuple[Outcome, list[int]]:
    """Run a rule about deadlines at the character's present. Return its outcome and its changes' ids."""
    lock_as_referee(character.campaign, by)
    outcome = rule.run(play_for(character, Writing()), typed)
    before = set(character.changes.values_list("pk", flat=True))
    edit_sheet(character, outcome.effects, by=by)
    return outcome, [pk for pk in character.changes.values_list("pk", flat=True) if pk not in before]


@transaction.atomic
def undo_deadline_change(character: Character, ids: Iterable[int], *, by: Person) -> None:
    """Undo `change_deadline`, if those are still the sheet's latest changes."""
    lock_as_referee(character.campaign, by)
    changes = character.changes.filter(pk__in=ids, entry__reply=None)
    if not (first := changes.first()) or character.changes.filter(pk__gte=first.pk).count() != len(changes):
        raise Refusal(f"{character}’s sheet has changed since, so nothing was undone.")
    with no_reply_overtakes(character):
        forget_npcs(Entry.objects.filter(change__in=changes))
        undo_changes(character, changes, by=by)
