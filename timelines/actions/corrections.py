"""The only changes to the past: amending a span, and withdrawing the last one."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import F, Q

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from timelines.accounts import describe_meeting, describe_recording, describe_tie, whereabouts
from timelines.actions.binding import solve_again
from timelines.actions.news import telling_of
from timelines.actions.npcs import journey
from timelines.chains import load_ties
from timelines.checker import load_anchors, presents
from timelines.models import Amendment, Appearance, Clock, Letter, Meeting, News, Span, Tie
from timelines.solver import Anchor, Network, Paradox
from timelines.verdicts import in_one_place
from traveller.errors import Refusal
from traveller.places import Place, same_world


class Contradiction(Refusal):
    """A correction that the rest of the history forbids. `events` names what stands in its way."""

    def __init__(self, lead: str, events: list[str]) -> None:
        super().__init__(f"{lead} {'; '.join(events)}.")
        self.lead, self.events = lead, events


@dataclass(frozen=True)
class Correction:
    """What a correction moved."""

    amendments: list[Amendment]
    presents: list[tuple[Span, Span]]
    """Each corrected character's present, before and after."""
    carried: list[tuple[Character, int]]
    """Linked characters whose whole story slides on shared time, and by how much. Their dates stay."""
    letters: list[Letter] = field(default_factory=list)
    """Unread letters that were sent at the end of a withdrawn span, and now stand a span earlier."""
    news: list[News] = field(default_factory=list)
    """News that has moved with its span's place."""


def spans_together(span: Span) -> list[Span]:
    """Load the span afresh, with the other spans of its scene."""
    same = Q(together=span.together) if span.together else Q(pk=span.pk)
    spans = list(Span.objects.filter(same).select_related("character").order_by("id"))
    if not spans:
        raise Refusal("That part of the timeline has been withdrawn.")
    return spans


@transaction.atomic
def amend_span(
    span: Span, *, length: int | None = None, place: Place | None = None, by: Person
) -> Correction:
    """Give a past span another length, another place or both; or raise Contradiction."""
    campaign = span.character.campaign
    lock_as_referee(campaign, by)
    spans = spans_together(span)
    length = spans[0].length if length is None else length
    if length < 0 or (length and spans[0].number == 0):
        raise Refusal("Time only runs forward, and a character's start has no length.")
    if all(length == one.length and (place is None or place.text == one.place) for one in spans):
        raise Refusal("The time and place are the same as before, so nothing was changed.")
    characters = [one.character for one in spans]
    before, anchors = presents(characters), load_anchors(campaign.pk)
    amendments = [Amendment.of(one, length, place.text if place else one.place, by=by) for one in spans]
    Amendment.objects.bulk_create(amendments)
    news: list[News] = []
    try:
        # Rolled back before the events are described, so that they bear the dates that the referee knows.
        with transaction.atomic():
            for one in spans:
                _stretch(one, length - one.length)
            if place:
                moved = [pk for one in spans for pk in _move(one, place)]
                news = _move_news(spans, moved, place)
                _check_places(moved)
            network = solve_again(campaign.pk)
    except Paradox as paradox:
        events = [describe_tie(tie) for tie in load_ties(paradox.cycle)]
        raise Contradiction("That would be a paradox. These could not all be true:", events) from None
    carried = _carried(characters[0], anchors, network, but=characters)
    return Correction(amendments, list(zip(before, presents(characters), strict=True)), carried, news=news)


@transaction.atomic
def withdraw_span(
    span: Span,
    *,
    ties: Sequence[Tie] = (),
    appearances: Sequence[Appearance] = (),
    events: Sequence[News] = (),
    by: Person,
) -> Correction:
    """Remove a last span, with the rest of its scene and the ties, appearances and events that it brought."""
    campaign = span.character.campaign
    lock_as_referee(campaign, by)
    spans = spans_together(span)
    if spans[0].number == 0:
        raise Refusal("A character's start cannot be withdrawn.")
    characters = [one.character for one in spans]
    for seen in Appearance.objects.filter(pk__in=[one.pk for one in appearances]).order_by("-position"):
        seen.delete()
        seen.npc.appearances.filter(position__gt=seen.position).update(position=F("position") - 1)
    Tie.objects.filter(Q(pk__in=[tie.pk for tie in ties]) | Q(kind=Tie.Kind.SCENE, target__in=spans)).delete()
    if tellings := [describe_tie(tie) for news in events for tie in news.tellings.all()]:
        raise Contradiction("Later events depend on it:", tellings)
    News.objects.filter(pk__in=[news.pk for news in events]).delete()
    earlier = {one: Span.objects.get(character=one.character, number=one.number - 1) for one in spans}
    # A letter that nobody has read binds nothing, so it can move.
    letters = list(Letter.objects.filter(sent__in=spans, readings=None).select_related("sent__character"))
    for one in spans:
        Letter.objects.filter(sent=one, readings=None).update(sent=earlier[one])
    if dependents := _dependents(spans, presents(characters)):
        raise Contradiction("Later events depend on it:", dependents)
    amendments = Amendment.objects.bulk_create(Amendment.of(one, None, "", by=by) for one in spans)
    for one in spans:
        Clock.objects.filter(pk=one.character_id).update(present=earlier[one])
    Span.objects.filter(pk__in=[one.pk for one in spans]).delete()
    solve_again(campaign.pk)
    return Correction(amendments, list(zip(spans, presents(characters), strict=True)), [], letters)


def _stretch(span: Span, seconds: int) -> None:
    timeline = Span.objects.filter(character=span.character_id)
    timeline.filter(number=span.number).update(ends=F("ends") + seconds)
    timeline.filter(number__gt=span.number).update(starts=F("starts") + seconds, ends=F("ends") + seconds)


def _move(span: Span, place: Place) -> list[int]:
    """Move the span and those after it that named no place of their own. Return their ids."""
    run = Span.objects.filter(character=span.character_id, number__gte=span.number)
    if moved_on := run.filter(number__gt=span.number, stays=False).order_by("number").first():
        run = run.filter(number__lt=moved_on.number)
    run.update(place=place.text, world=place.world)
    run.filter(pk=span.pk).update(stays=False)
    return list(run.values_list("pk", flat=True))


def _move_news(spans: list[Span], moved: list[int], place: Place) -> list[News]:
    """Move the news that broke where its character was. `spans` must still have their old places.

    An event that was set for later stays on its world, wherever they turn out to have been.
    """
    was = {one.character_id: one for one in spans}
    found = []
    for news in News.objects.filter(span__in=moved, delay=0).select_related("span").order_by("id"):
        assert news.span
        old = was[news.span.character_id]
        # News from another spot on the same world keeps that spot, unless the world itself changes.
        changes_world = same_world(news.world, old.world) and not same_world(old.world, place.world)
        if news.place == old.place or changes_world:
            news.place, news.world = place.text, place.world
            news.save(update_fields=["place", "world"])
            found.append(news)
    return found


def check_meetings(moved: list[int]) -> None:
    """Raise Contradiction if two who met at the end of one of these spans are no longer in one place."""
    meetings = Meeting.objects.filter(Q(first__in=moved) | Q(second__in=moved), waved_place=False)
    broken = [
        f"{met.first.character} and {met.second.character} met, but would be "
        f"{whereabouts(met.first)} and {whereabouts(met.second)}"
        for met in meetings.select_related("first__character", "second__character")
        if not in_one_place(met.first.presence, met.second.presence)
    ]
    if broken:
        raise Contradiction("That would break a meeting:", broken)


def _check_places(moved: list[int]) -> None:
    """Check the meetings at these moved spans, and work out again how long news and NPCs take there."""
    check_meetings(moved)
    ties = Tie.objects.filter(Q(source__in=moved) | Q(target__in=moved), kind__in=Tie.ONE_WAY)
    for tie in ties.select_related("source", "target", "news", "appearance__npc"):
        if tie.news:
            tie.gap = telling_of(tie.news, tie.target).gap
        elif tie.appearance and tie.source:
            tie.gap = journey(tie.appearance, tie.source, tie.target).gap
        tie.save(update_fields=["gap"])


def _carried(
    character: Character, before: dict[int, Anchor], after: Network, *, but: list[Character]
) -> list[tuple[Character, int]]:
    """Return who slid on shared time and how far, measured from the corrected character's start."""
    group = before[character.pk].group
    base = after.anchor(character.pk).offset - before[character.pk].offset
    linked = Character.objects.filter(campaign=character.campaign_id, clock__group=group).order_by("name_key")
    slides = ((one, after.anchor(one.pk).offset - before[one.pk].offset - base) for one in linked)
    return [(one, seconds) for one, seconds in slides if seconds and one not in but]


def _dependents(spans: list[Span], last_spans: list[Span]) -> list[str]:
    """Describe each event that stops these spans from being withdrawn."""
    meetings = Meeting.objects.filter(Q(first__in=spans) | Q(second__in=spans))
    ties = Tie.objects.filter(Q(source__in=spans) | Q(target__in=spans), meeting=None)
    return [
        *(f"{last.character} has played on since" for last in last_spans if last not in spans),
        *(describe_meeting(meeting.first, meeting.second) for meeting in meetings),
        *(describe_tie(tie) for tie in ties),
        *(f"{letter.sent.character} sent a letter" for letter in Letter.objects.filter(sent__in=spans)),
        *map(describe_recording, News.objects.filter(span__in=spans)),
        *(f"{seen.span.character} saw {seen.npc}" for seen in Appearance.objects.filter(span__in=spans)),
    ]
