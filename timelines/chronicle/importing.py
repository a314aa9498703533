"""Adds a chronicle to a campaign. It is judged without the lock, and then stored in one transaction."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character
from timelines.actions.binding import store_links
from timelines.actions.npcs import track_npc
from timelines.chronicle.events import Event
from timelines.chronicle.judging import EventResult, judge_events
from timelines.chronicle.loading import load_chronicle, stored_changes
from timelines.chronicle.memory import Chronicle
from timelines.models import Amendment, Appearance, Clock, History, Letter, Meeting, Span, Tie
from timelines.signals import spans_noted
from timelines.solver import CALENDAR
from traveller.errors import Refusal

ATTEMPTS = 5


class ImportResult(NamedTuple):
    outcomes: list[EventResult]
    stored: bool


def import_events(
    campaign: Campaign, events: Sequence[Event], *, skip_refused: bool = False, by: Person
) -> ImportResult:
    for _ in range(ATTEMPTS):
        chronicle = load_chronicle(campaign)
        outcomes = judge_events(events, chronicle)
        if not skip_refused and any(outcome.refused for outcome in outcomes):
            return ImportResult(outcomes, stored=False)
        if store_chronicle(chronicle, by=by):
            return ImportResult(outcomes, stored=True)
    raise Refusal("The campaign kept changing while the chronicle was judged. Nothing was stored; try again.")


@transaction.atomic
def store_chronicle(chronicle: Chronicle, *, by: Person) -> bool:
    """Store what was played since the chronicle was loaded. Return False if the campaign has moved on."""
    campaign = chronicle.campaign
    lock_as_referee(campaign, by)
    if stored_changes(campaign) != chronicle.stored_changes:
        return False
    ids = _store_characters(chronicle)
    _store_spans(chronicle)
    Meeting.objects.bulk_create(meeting for meeting in chronicle.meetings if not meeting.pk)
    Letter.objects.bulk_create(letter for letter in chronicle.letters if not letter.pk)
    for news in chronicle.news:
        # Saved one by one, so that search hears of it.
        if not news.pk:
            news.save()
    _store_appearances(chronicle, by)
    if chronicle.fixed_calendar and not campaign.fixed_calendar:
        campaign.fixed_calendar = True
        campaign.save(update_fields=["fixed_calendar"])
    Tie.objects.bulk_create(tie for tie in chronicle.web.ties if not tie.pk)
    for amendment in chronicle.amendments:
        amendment.by = by
    Amendment.objects.bulk_create(chronicle.amendments)
    _store_clocks(chronicle, ids)
    store_links(campaign.pk)
    History.advance(campaign.pk, chronicle.changes - chronicle.stored_changes)
    return True


def _store_characters(chronicle: Chronicle) -> dict[int, int]:
    """Replace the new characters' stand-in ids with real ones. Return each clock's real id."""
    new = [character for character in chronicle.characters.values() if character._state.adding]
    for character in new:
        character.pk = None
    Character.objects.bulk_create(new)
    ids = {CALENDAR: CALENDAR} | {clock: character.pk for clock, character in chronicle.characters.items()}
    for span in chronicle.spans():
        span.character_id = ids[span.character_id]
    for amendment in chronicle.amendments:
        amendment.character_id = ids[amendment.character_id]
    return ids


def _store_spans(chronicle: Chronicle) -> None:
    earliest_last = sorted(chronicle.amendments, key=lambda amendment: -amendment.number)
    first_amended = {amendment.character_id: amendment.number for amendment in earliest_last}
    stored = (span for span in chronicle.spans() if span.pk)
    moved = [span for span in stored if span.number >= first_amended.get(span.character_id, inf)]
    # An upsert, because bulk_update takes many times as long and the lock is held.
    Span.objects.bulk_create(
        moved, update_conflicts=True, unique_fields=["id"], update_fields=["starts", "ends"]
    )
    new = sorted((span for span in chronicle.spans() if not span.pk), key=lambda span: span.order)
    Span.objects.bulk_create(new)
    Span.objects.bulk_update(chronicle.noted.values(), ["text"], batch_size=200)
    if noted := [*chronicle.noted.values(), *(span for span in new if span.text)]:
        spans_noted.send(Span, campaign=chronicle.campaign, spans=noted)


def _store_appearances(chronicle: Chronicle, by: Person) -> None:
    for life in chronicle.npcs.lives.values():
        if not life[0].npc.pk:
            npc = track_npc(chronicle.campaign, life[0].npc.name, by=by)
            for appearance in life:
                appearance.npc = npc
    Appearance.objects.bulk_update(chronicle.npcs.moved.values(), ["position"], batch_size=200)
    Appearance.objects.bulk_create(seen for seen in chronicle.npcs.appearances() if not seen.pk)


def _store_clocks(chronicle: Chronicle, ids: dict[int, int]) -> None:
    clocks = []
    for clock, timeline in chronicle.timelines.items():
        group, offset = chronicle.web.anchor(clock)
        clocks.append(Clock(character_id=ids[clock], present=timeline[-1], group=ids[group], offset=offset))
    Clock.objects.bulk_create(
        clocks,
        update_conflicts=True,
        unique_fields=["character"],
        update_fields=["present", "group", "offset"],
    )
