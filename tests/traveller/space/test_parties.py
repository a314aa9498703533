"""The planner against brute force, which routes everyone to every world and lengthens waits one by one."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from traveller.calendar import DAY, WEEK
from traveller.errors import Refusal
from traveller.places import Place
from traveller.space.atlas import Atlas
from traveller.space.parties import Party, Terms, Traveller, completed
from traveller.space.reading.sectors import read_sector


def atlas_from(text):
    return Atlas(replace(world, sector="Reach") for world in read_sector(text.encode()).worlds.values())


def scattered(chance):
    lines = [
        f"{column:02}{row:02}\tW{column}x{row}\t{chance.choice('ACEX')}555555-5\t"
        f"{chance.choice('   R')}\t10{chance.choice('001')}"
        for column in range(1, 9)
        for row in range(1, 9)
        if chance.random() < 0.45
    ]
    return atlas_from("\n".join(["Hex\tName\tUWP\tZone\tPBG", *lines]))


def someone(chance, name, atlas):
    world = chance.choice(list(atlas))
    start = (
        Place("Haven", "haven") if name != "A" and chance.random() < 0.1 else Place(world.label, world.key)
    )
    moving = chance.choice([{}, {}, {"arrives_in": 3 * DAY}, {"under_way": chance.randrange(3 * WEEK)}])
    return Traveller(name, start, chance.choice([1, 2, 2, 3, 4]), **moving)


def some_leads(chance, count):
    """Tied, loosely bound and unbound pairs, which all hold for one hidden set of offsets."""
    ahead, leads = [chance.randrange(5 * WEEK) for _ in range(count)], {}
    for one, other in permutations(range(count), 2):
        if (kind := chance.random()) < 0.15:
            leads[one, other], leads[other, one] = ahead[other] - ahead[one], ahead[one] - ahead[other]
        elif kind < 0.4:
            leads.setdefault((one, other), ahead[other] - ahead[one] - chance.randrange(2 * WEEK))
    return leads


def by_brute_force(travellers, leads, atlas, terms, world):
    """Return what each must play to meet at the world, or None if it is out of someone's reach."""
    times, starts = [], [atlas.by_key(one.start.world) for one in travellers]
    if terms.avoid_red and world.zone == "red" and world not in starts:
        return None
    for one, start in zip(travellers, starts, strict=True):
        limits = {"needs_fuel": terms.needs_fuel, "avoid_red": terms.avoid_red}
        route = start and atlas.route(start, world, one.jump, **limits)
        if start and not route:
            return None
        weeks = route.jumps if route else 1
        if one.under_way is None:
            times.append(weeks * WEEK + (one.arrives_in or 0))
        else:
            times.append(max(0, max(1, weeks) * WEEK - one.under_way))
    while early := [(one, other) for (one, other), lead in leads.items() if times[one] < times[other] + lead]:
        times[early[0][0]] = times[early[0][1]] + leads[early[0]]
    return times


def test_no_world_allows_a_sooner_meeting_than_those_proposed():
    answered = refused = 0
    for seed in range(120):
        chance = random.Random(seed)
        atlas, terms = scattered(chance), Terms(False, chance.random() < 0.3, chance.random() < 0.3)
        travellers = [someone(chance, name, atlas) for name in "ABCD"[: chance.randint(2, 4)]]
        leads = some_leads(chance, len(travellers))
        party = Party(travellers, completed(leads, len(travellers)), atlas, terms)
        tried = {world.key: by_brute_force(travellers, leads, atlas, terms, world) for world in atlas}
        best = sorted((max(times), sum(times)) for times in tried.values() if times)
        if not best:
            with pytest.raises(Refusal, match="No world can be reached"):
                party.proposals()
            refused += 1
            continue
        found = [one for one in party.proposals() if one.place.world != "haven"]
        assert [one.rank[:2] for one in found] == best[: max(len(found), min(len(best), 2))], seed
        for proposal in found:
            assert [one.seconds for one in proposal.itineraries] == tried[proposal.place.world], seed
            assert all(one.wait >= 0 for one in proposal.itineraries), seed
        answered += 1
    assert answered > 60 and refused > 5


def test_a_place_off_the_map_is_no_short_cut_between_worlds_on_it():
    atlas = atlas_from(
        "Hex\tName\tUWP\n" + "\n".join(f"01{row:02}\tW{row}\tA555555-5" for row in range(1, 8))
    )
    one, other, lost = (Traveller(name, Place(name, name.lower()), 1) for name in ("W1", "W7", "Haven"))
    best, *_ = Party([one, other, lost], {}, atlas).proposals()
    assert (best.place.text, [way.journey // WEEK for way in best.itineraries]) == ("W4", [3, 3, 1])
    assert [it.place.text for it in Party([one, lost], {}, Atlas()).proposals()] == ["Haven", "W1"]
