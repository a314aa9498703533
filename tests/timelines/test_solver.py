"""The pure solver against brute force, on more clocks than the database tests can afford."""

import random
from collections import Counter

import pytest

from tests.timelines.oracle import Link, Oracle
from timelines.solver import Anchor, Bound, Network, Paradox, explain


def as_bound(oracle, link, ref):
    (one, _), (other, _) = link.earlier, link.later
    if link.kind == "meeting":
        return Bound.meeting(one, oracle.at(link.earlier), other, oracle.at(link.later), ref)
    return Bound.letter(one, oracle.at(link.earlier), link.gap, other, oracle.at(link.later), ref)


def as_bounds(oracle):
    return [as_bound(oracle, link, ref) for ref, link in enumerate(oracle.links)]


def only(oracle, bounds):
    return Oracle(oracle.lengths, [oracle.links[bound.ref] for bound in bounds])


def try_a_link(chance, oracle, network, meetings, seen):
    one, other = chance.sample(sorted(oracle.lengths), 2)
    oracle.lengths[chance.choice([one, other])].append(chance.randrange(30))
    if chance.random() < meetings:
        link = Link("meeting", oracle.now(one), oracle.now(other))
    else:
        link = Link("letter", oracle.now(one), oracle.now(other), chance.randrange(20))
    bound = as_bound(oracle, link, len(oracle.links))
    shortfall = network.shortfall(bound)
    assert oracle.solvable(link) == (shortfall is None)
    if shortfall is None:
        oracle.links.append(link)
        network.add(bound)
        return
    assert oracle.allows_after(link, shortfall.behind, shortfall.seconds)
    assert not oracle.allows_after(link, shortfall.behind, shortfall.seconds - 1)
    chain = explain(shortfall, [bound for bound in as_bounds(oracle) if bound.exact])
    assert only(oracle, chain).waits(link) == {shortfall.behind: shortfall.seconds}
    seen[link.kind, min(len(shortfall.links), 3)] += 1


def try_an_amendment(chance, oracle, seen):
    amended = Oracle({who: list(lengths) for who, lengths in oracle.lengths.items()}, oracle.links)
    lengths = chance.choice([lengths for lengths in amended.lengths.values() if len(lengths) > 1])
    lengths[chance.randrange(1, len(lengths))] = chance.randrange(60)
    try:
        network = Network.solve(as_bounds(amended))
    except Paradox as paradox:
        assert not only(amended, paradox.cycle).solvable()
        assert only(amended, paradox.cycle[1:]).solvable()
        seen["paradox"] += 1
    else:
        assert amended.solvable()
        assert {who: network.anchor(who) for who in amended.lengths} == amended.offsets()
        seen["amended"] += 1


def test_random_networks_agree_with_brute_force():
    seen = Counter()
    for seed in range(24):
        chance = random.Random(seed)
        oracle, network = Oracle({who: [0] for who in range(1, chance.randint(4, 24))}), Network()
        meetings = chance.choice([0.05, 0.2, 0.5])
        for step in range(70):
            try_a_link(chance, oracle, network, meetings, seen)
            if step % 5 == 4:
                try_an_amendment(chance, oracle, seen)
        assert {who: network.anchor(who) for who in oracle.lengths} == oracle.offsets()
    through_letters = {(kind, letters) for kind in ("meeting", "letter") for letters in range(4)}
    assert set(seen) == {"paradox", "amended", *through_letters}


def test_letters_both_ways_leave_a_range():
    network = Network.solve([Bound.letter(1, 10, 5, 2, 0), Bound.letter(2, 3, 5, 1, 50)])
    assert network.lead_range(1, 2) == (15, 42)
    assert network.lead_range(2, 1) == (-42, -15)
    assert network.lead_range(1, 3) == (None, None)


def test_letters_may_leave_no_slack_at_all():
    network = Network.solve([Bound(1, 2, 7, False), Bound(2, 3, 1, False), Bound(3, 1, -8, False)])
    assert network.lead_range(1, 3) == (8, 8)


def test_anchors_that_contradict_their_links_raise_rather_than_hang():
    network = Network({2: Anchor(1, 9)}, [Bound(2, 3, 0, False), Bound(3, 1, 0, False)])
    with pytest.raises(Paradox):
        network.lead_range(1, 3)
