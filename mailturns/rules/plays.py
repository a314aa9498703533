"""What a procedure is given to work on, at the end of a draft."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from campaign.maps.atlases import atlas_of
from characters.models import Character
from characters.rolling import dice_for
from characters.sheets import sheet_of, sheets_of
from characters.tables import own_tables
from mailturns.models import Entry, Part
from mailturns.rules.course import Course, read_course
from mailturns.rules.npcs import NpcsInDraft
from mailturns.rules.parties import party_named
from mailturns.writing import Writing
from timelines.checker import load_network, present, presents
from timelines.journeys import last_at_a_world
from timelines.models import Span
from traveller.calendar import MONTH
from traveller.effects import Effect, apply_effects, parse_effects
from traveller.others import Other
from traveller.places import parse_place
from traveller.procedures import Outcome, Play
from traveller.rules.ships.upkeep import periods_due, upkeep
from traveller.sheets import Sheet
from traveller.space.atlas import Atlas


def _drafted(character: Character, writing: Writing) -> list[Effect]:
    return parse_effects(writing.changes.get(character.pk, ""))


def _play(character: Character, sheet: Sheet, course: Course, now: Span) -> Play:
    return Play(
        dice_for(),
        sheet,
        name=character.name,
        clock=now.ends + course.seconds,
        start_date=character.start_date,
        place=course.place.text if course.place else now.place,
        replaced=own_tables(character.campaign),
        atlas=atlas_of(character.campaign),
        party=partial(party_named, character),
    )


def play_for(character: Character, writing: Writing) -> Play:
    """Return what a rule works on, as of the end of the draft, so that each rule builds on the last."""
    course, effects = read_course(character.campaign, writing), _drafted(character, writing)
    now = present(character)
    play = _play(character, apply_effects(sheet_of(character), effects), course, now)
    drafted = [effect.to for effect in effects if effect.kind == "raid" and course.seconds <= MONTH]
    nearby = raids_nearby(character, play.clock, play.place, play.atlas, drafted=drafted)
    left = play.atlas.by_key(_last_world(character, course)) if play.in_transit else None
    company = cache(lambda: _company(character, writing, course))
    absent = cache(lambda: _absent(character))
    npcs = NpcsInDraft(character, writing, play.clock, (course.place or now).world)
    play = replace(play, history=lambda: [*(it.effect for it in character.changes.order_by("pk")), *effects])
    return replace(play, raids_nearby=nearby, last_world=left, npc=npcs.named, company=company, absent=absent)


def companions_of(character: Character) -> list[Character]:
    """Return the other characters in the character's open turn."""
    turn = Part.objects.filter(character=character, is_open=True).values("turn")
    return list(Character.objects.filter(parts__turn__in=turn).exclude(pk=character.pk).order_by("name_key"))


def _company(character: Character, writing: Writing, course: Course) -> list[Other]:
    sheets = sheets_of(companions_of(character))
    return [
        Other(one.name, apply_effects(sheet, _drafted(one, writing)), clock=now.ends + course.seconds)
        for (one, sheet), now in zip(sheets.items(), presents(sheets), strict=True)
    ]


def _absent(character: Character) -> list[str]:
    here = [one.pk for one in (character, *companions_of(character))]
    return list(character.campaign.characters.exclude(pk__in=here).values_list("name", flat=True))


def _last_world(character: Character, course: Course) -> str:
    drafted = (place.world for _, place in reversed(course.stretches) if place and place.world)
    return next(drafted, "") or last_at_a_world(present(character)).world


def upkeep_due(character: Character, writing: Writing) -> Outcome | None:
    """What the character's ships would owe at the end of the draft."""
    sheet = apply_effects(sheet_of(character), _drafted(character, writing))
    return upkeep_after(character, sheet, read_course(character.campaign, writing))


def upkeep_after(
    character: Character, sheet: Sheet, course: Course, now: Span | None = None
) -> Outcome | None:
    """Work out the upkeep due after the course, with no dice or log. `now` is the last span, if loaded."""
    if not sheet.ships:
        return None
    now = now or present(character)
    if not periods_due(sheet, now.ends + course.seconds):
        return None
    return upkeep.run(_play(character, sheet, course, now), {})


def _district(atlas: Atlas, place: str) -> object:
    """A subsector or, off the map, the place itself."""
    world = atlas.locate(place)
    return (world.sector, world.subsector) if world else parse_place(place).world or None


def raids_nearby(
    character: Character, clock: int, place: str, atlas: Atlas, *, drafted: Iterable[str] = ()
) -> bool:
    """Whether piracy has put this subsector on alert: a raid surely lies in the character's last month.

    The raid of someone whose clock is not tied to theirs has no date for them, and so does not count.
    """
    if (here := _district(atlas, place)) is None:
        return False
    if any(where and _district(atlas, where) == here for where in drafted):
        return True
    raids = Entry.objects.filter(change__character__campaign=character.campaign_id, change__kind="raid")
    rows = raids.exclude(change__to="").values_list("change__to", "span__character", "span__ends")
    near = [(raider, at) for where, raider, at in rows if _district(atlas, where) == here]
    if not near:
        return False
    network = load_network(character.campaign_id)
    for raider, at in near:
        least, most = network.lead_range(character.pk, raider)
        if least is not None and most is not None and clock - MONTH <= at + least and at + most <= clock:
            return True
    return False
