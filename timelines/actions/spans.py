"""Starting a timeline and making it longer."""

from collections.abc import Sequence
from uuid import uuid4

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.actions import create_character
from characters.models import Character
from timelines.actions.binding import bind, check_cast
from timelines.actions.calendar import tie_to_calendar
from timelines.checker import presents
from timelines.models import Clock, History, Span, Tie
from traveller.errors import Refusal
from traveller.places import Place


@transaction.atomic
def start_character(
    campaign: Campaign, name: str, *, at: Place, start_date: int | None = None, by: Person
) -> Character:
    character = create_character(campaign, name, start_date=start_date, by=by)
    first = first_span(character, at, History.advance(campaign.pk))
    first.save()
    Clock.objects.create(character=character, present=first, group=character.pk)
    if campaign.fixed_calendar:
        tie_to_calendar(character, by=by)
    return character


def first_span(character: Character, at: Place, order: int) -> Span:
    """Return the unsaved span that starts a timeline. It has no length."""
    return Span(character=character, number=0, starts=0, ends=0, place=at.text, world=at.world, order=order)


def span_after(last: Span, seconds: int, place: Place | None) -> Span:
    """Return the unsaved span that would come next. With no place, the character stays where they are."""
    if seconds < 0:
        raise Refusal("Time only runs forward.")
    return Span(
        character=last.character,
        number=last.number + 1,
        follows=last.number,
        starts=last.ends,
        ends=last.ends + seconds,
        place=place.text if place else last.place,
        world=place.world if place else last.world,
        stays=place is None,
    )


@transaction.atomic
def pass_time(
    characters: Sequence[Character], seconds: int, *, ending_at: Place | None = None, by: Person
) -> list[Span]:
    """Move one character's clock, or those of a scene alike. Return the new spans in the same order."""
    campaign = characters[0].campaign
    lock_as_referee(campaign, by)
    check_cast(campaign.pk, *characters)
    if len(set(characters)) < len(characters):
        raise Refusal("A character can be in a scene only once.")
    together = uuid4() if len(characters) > 1 else None
    spans = [span_after(last, seconds, ending_at) for last in presents(characters)]
    for span in spans:
        span.together, span.order = together, History.advance(campaign.pk)
        span.save()
        Clock.objects.filter(pk=span.character_id).update(present=span)
    if together:
        _tie_scene(campaign, spans)
    return spans


def _tie_scene(campaign: Campaign, spans: list[Span]) -> None:
    """Tie together a scene's spans that end at one moment. After an overruled wait, some may not."""
    clocks = Clock.objects.in_bulk([span.character_id for span in spans])
    first_at: dict[tuple[int, int], Span] = {}
    for span in spans:
        clock = clocks[span.character_id]
        first = first_at.setdefault((clock.group, clock.offset + span.ends), span)
        if first is not span:
            bind(Tie(campaign=campaign, kind=Tie.Kind.SCENE, source=first, target=span))
