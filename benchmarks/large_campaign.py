"""A long-played campaign of any size, written in bulk as play would have left it."""

import random
from itertools import pairwise
from math import ceil

from django.db import transaction

from backups.inserting import large_cache
from benchmarks.bulk import Rows
from benchmarks.histories import History, Moment, Size, Stored, add_tie, invent, order_at, solve, store
from benchmarks.played_turns import play
from benchmarks.words import Author, name_of
from campaign.actions import create_campaign
from campaign.maps.atlases import atlas_of
from campaign.maps.sectors import store_subsector
from campaign.models import Campaign, Note
from desk.models import SearchEntry
from desk.search.index import SOURCES
from mailturns.models import Question
from timelines.models import Appearance, Letter, News, Npc, Plan, Wish
from traveller.calendar import WEEK
from traveller.places import Place
from traveller.space.hexes import SUBSECTORS

# A character has as many turns as spans: every span but the first closed one, and one is open.
FULL = Size(characters=500, spans=100_000, meetings=5_000, letters=1_000, groups=1)
TENTH = Size(characters=50, spans=10_000, meetings=500, letters=100, groups=1)

AT_THE_HUB = 0.2
MOVES_ON = 0.3


def build(size: Size, slug: str = "large", *, seed: int = 1107, with_turns: bool = True) -> Campaign:
    """Build a campaign, run by its `founder`. Everything but a character's own past grows with the size.

    Without turns it is as if it came from a chronicle, and is built in a tenth of the time.
    """
    with large_cache(), transaction.atomic():
        return _build(size, slug, seed, with_turns)


def _build(size: Size, slug: str, seed: int, with_turns: bool) -> Campaign:
    chance = random.Random(seed)
    campaign = create_campaign(slug, referee=f"referee@{slug}.example.org", by=None)
    for letter in SUBSECTORS[: ceil(size.characters / 125)]:
        store_subsector(campaign, "Reach", letter, seed=str(seed), by=campaign.founder)
    worlds = [Place(world.label, world.key) for world in atlas_of(campaign)]
    history = invent(size, chance)
    places = _wander(history, worlds, chance)
    stored = store(history, campaign, places)
    author = Author(chance, sentences=max(size.spans // 2, 500))
    _fill_letters(campaign, author)
    _add_news(campaign, stored, places, author, chance)
    _add_npcs(campaign, stored, places, author, chance)
    _add_matters(campaign, stored, worlds, author, chance)
    # Last, so that the newest hits of a search are turns, as they mostly are.
    if with_turns:
        play(campaign, history, stored, author, chance)
    solve(campaign)
    return campaign


def _wander(history: History, worlds: list[Place], chance: random.Random) -> dict[Moment, Place]:
    """Return a place for each moment. The first world is a hub, where a fifth of all play happens."""

    def somewhere() -> Place:
        return worlds[0] if chance.random() < AT_THE_HUB else chance.choice(worlds)

    venues = {time: somewhere() for (_, time), _ in history.meetings}
    places = {}
    for who, ends in enumerate(history.ends):
        place = somewhere()
        for end in ends:
            place = venues.get(end) or (somewhere() if chance.random() < MOVES_ON else place)
            places[who, end] = place
    return places


def _fill_letters(campaign: Campaign, author: Author) -> None:
    letters = list(campaign.letters.order_by("id"))
    for letter in letters:
        letter.text = author.write(2, 8)
    Letter.objects.bulk_update(letters, ["text"], batch_size=200)
    SearchEntry.objects.bulk_create(
        SearchEntry(campaign=campaign, letter=letter, text=SOURCES[Letter].text(letter)) for letter in letters
    )


def _add_news(
    campaign: Campaign, stored: Stored, places: dict[Moment, Place], author: Author, chance: random.Random
) -> None:
    """Write the news. Each item has been told to a few characters."""
    moments = list(stored.spans)
    with Rows() as rows:
        for _ in range(ceil(len(stored.cast) / 5)):
            event, *others = sorted(chance.sample(moments, 6), key=lambda moment: moment[1])
            news = News.objects.create(
                campaign=campaign,
                text=author.write(1, 3),
                place=places[event].text,
                world=places[event].world,
                span_id=stored.spans[event],
                order=order_at(event[1], 1),
            )
            for told in {who: (who, time) for who, time in others if time > event[1] + WEEK}.values():
                gap = 0 if places[told] == places[event] else WEEK
                add_tie(rows, stored, "news", event, told, gap=gap, news_id=news.pk)


def _add_npcs(
    campaign: Campaign, stored: Stored, places: dict[Moment, Place], author: Author, chance: random.Random
) -> None:
    moments = list(stored.spans)
    with Rows() as rows:
        for number in range(ceil(len(stored.cast) / 5)):
            # One in every other week at most, which leaves the NPC time to travel.
            fortnights = {time // WEEK: (who, time) for who, time in chance.sample(moments, 8)}
            seen = [moment for week, moment in sorted(fortnights.items()) if week % 2] or moments[:1]
            name, home = name_of(len(stored.cast) + number), places[seen[0]]
            npc = Npc.objects.create(
                campaign=campaign,
                name=name,
                name_key=name.lower(),
                description=author.write(1, 3),
                place=home.text,
                world=home.world,
            )
            npc.characters.set(stored.cast[who] for who, _ in seen)
            appearances = [
                Appearance.objects.create(
                    npc=npc,
                    span_id=stored.spans[moment],
                    position=position,
                    state=author.write(1, 1),
                    order=order_at(moment[1], 1),
                )
                for position, moment in enumerate(seen)
            ]
            for (last, moment), appearance in zip(pairwise(seen), appearances[1:], strict=True):
                gap = 0 if places[last] == places[moment] else WEEK
                add_tie(rows, stored, "npc", last, moment, gap=gap, appearance_id=appearance.pk)


def _add_matters(
    campaign: Campaign, stored: Stored, worlds: list[Place], author: Author, chance: random.Random
) -> None:
    """Two notes a character and one on a world; a rendezvous for every 25, and a question for every 50."""
    referee = campaign.founder
    for number, character in enumerate(stored.cast):
        world = chance.choice(worlds)
        for is_thread in (False, True):
            character.notes.create(
                campaign=campaign, author=referee, text=author.write(1, 4), is_thread=is_thread
            )
        Note.objects.create(
            campaign=campaign, author=referee, text=author.write(1, 4), place=world.text, world=world.world
        )
        if number % 25 == 0:
            plan = Plan.objects.create(campaign=campaign, place=world.text, world=world.world)
            for one in (character, stored.cast[number - 1]):
                Wish.objects.create(plan=plan, character=one)
        if number % 50 == 0:
            Question.objects.create(character=character, text=author.write(1, 2))
