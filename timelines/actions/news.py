"""Setting events on worlds, and telling characters the news of them."""

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.maps.atlases import atlas_of
from campaign.models import Campaign, Person
from characters.models import Character
from timelines.actions.binding import TooEarly, bind, check_cast
from timelines.checker import present
from timelines.journeys import mapped_seconds
from timelines.models import History, News, Span, Tie
from timelines.models.events import ONE_JUMP
from traveller.durations import format_duration
from traveller.errors import Refusal
from traveller.places import Place, same_world
from traveller.space.atlas import Atlas


@transaction.atomic
def record_news(
    campaign: Campaign,
    text: str,
    *,
    at: Place,
    when: Character | Span | int,
    delay: int = 0,
    transit: int | None = None,
    by: Person,
) -> News:
    """Record an event that comes `delay` after a character's present or a span's end, or on a calendar date.

    It constrains nobody until it is told. With no `transit` it travels by the map, and takes a week to any
    place that the map lacks.
    """
    lock_as_referee(campaign, by)
    if not text.strip():
        raise Refusal("The news is empty. Say what happened.")
    moment = present(when) if isinstance(when, Character) else when
    if isinstance(moment, Span):
        check_cast(campaign.pk, moment.character)
    news = news_at(campaign, text.strip(), at, moment, transit, delay)
    news.order = History.advance(campaign.pk)
    news.save()
    return news


def news_at(
    campaign: Campaign, text: str, at: Place, when: Span | int, transit: int | None, delay: int = 0
) -> News:
    """Return unsaved news that breaks `delay` after the end of a span, or after a calendar date."""
    return News(
        campaign_id=campaign.pk,
        text=text,
        place=at.text,
        world=at.world,
        span=when if isinstance(when, Span) else None,
        delay=delay if isinstance(when, Span) else 0,
        date=None if isinstance(when, Span) else when + delay,
        transit=ONE_JUMP if transit is None else transit,
        jump=campaign.mail_jump if transit is None else None,
    )


@transaction.atomic
def delete_news(news: News, *, by: Person) -> None:
    lock_as_referee(news.campaign, by)
    if news.tellings.exists():
        raise Refusal("This news has been told, so it is part of the past.")
    History.advance(news.campaign_id)
    news.delete()


def telling_of(news: News, at: Span, atlas: Atlas | None = None) -> Tie:
    """Return the unsaved tie that hearing the news at the end of this span would add."""
    transit = 0
    if not same_world(news.world, at.world):
        atlas = atlas_of(news.campaign_id) if atlas is None else atlas
        transit = mapped_seconds(atlas, news.world, at.world, news.jump, news.transit)
    return Tie(
        campaign_id=news.campaign_id,
        kind=Tie.Kind.NEWS,
        source=news.span,
        target=at,
        gap=news.offset + transit,
        news=news,
    )


@transaction.atomic
def tell_news(news: News, listener: Character, *, by: Person) -> Tie:
    lock_as_referee(news.campaign, by)
    check_cast(news.campaign_id, listener)
    try:
        news.refresh_from_db()
    except News.DoesNotExist:
        raise Refusal("That news has been deleted.") from None
    now = present(listener)
    try:
        return bind(telling_of(news, now))
    except TooEarly as early:
        fault = f"The news from {news.place} cannot have reached {listener} yet."
        if same_world(news.world, now.world):
            fault = f"The event at {news.place} has not happened for {listener} yet."
        raise Refusal(f"{fault} It needs {format_duration(early.shortfall.seconds)} more.") from None
