"""Plays random events through the real actions and into a record of its own, and compares the two."""

from copy import deepcopy
from dataclasses import dataclass, field, replace

import pytest

from tests.timelines.oracle import YEAR_ZERO, Link, Oracle
from timelines import chains, checker
from timelines.actions.calendar import tie_to_calendar
from timelines.actions.corrections import Contradiction, amend_span, withdraw_span
from timelines.actions.letters import pass_on_letter, read_letter, write_letter
from timelines.actions.news import record_news, tell_news
from timelines.actions.npcs import record_appearance, track_npc
from timelines.happenings import Happening
from timelines.models import Span, Tie
from timelines.solver import CALENDAR, Network
from traveller.durations import format_duration
from traveller.errors import Refusal
from traveller.places import parse_place

TRANSIT = "in transit"
PLACES = ["Regina", "Regina", "Efate", TRANSIT]


@dataclass(frozen=True)
class Event:
    """What ties two moments. `origin` is where news broke; without one a journey starts at `link.earlier`."""

    link: Link
    origin: str = ""
    travel: int = 0


@dataclass
class Record:
    lengths: dict
    named_places: dict
    scenes: list = field(default_factory=list)
    events: list = field(default_factory=list)
    met_in_one_place: list = field(default_factory=list)

    def place(self, node):
        who, number = node
        return [place for place in self.named_places[who][: number + 1] if place][-1]

    def scene_of(self, node):
        return next((scene for scene in self.scenes if node in scene), [node])

    def together(self, one, other):
        return self.place(one) == self.place(other) and (
            self.place(one) != TRANSIT or other in self.scene_of(one)
        )

    def link(self, event):
        link = event.link
        if link.kind == "news":
            near = event.origin == self.place(link.later) != TRANSIT
        else:
            near = link.kind != "npc" or self.together(link.earlier, link.later)
        return link if near else replace(link, gap=link.gap + event.travel)

    @property
    def oracle(self):
        return Oracle(self.lengths, [self.link(event) for event in self.events])


class RandomHistory:
    def __init__(self, stage, chance, seen, *, aloof):
        """An aloof cast never meets, so that letters, news and NPCs form long paths between groups."""
        self.aloof = aloof
        self.stage, self.chance, self.seen, self.by = stage, chance, seen, stage.referee
        self.cast = {one.pk: one for one in stage.start(*"ABCDEF")}
        self.record = Record({who: [0] for who in self.cast}, {who: ["Regina"] for who in self.cast})
        self.npc = track_npc(stage.campaign, "Vex", by=self.by)
        self.letters, self.news, self.appearances = [], [], []
        self.meetings, self.fixed = set(), set()

    def step(self):
        weights = {
            self.play: 6,
            self.meet: 4,
            self.letter: 3,
            self.tell: 2,
            self.appear: 2,
            self.tie: 0 if self.aloof else 1,
            self.amend: 4,
            self.withdraw: 2,
        }
        (event,) = self.chance.choices(list(weights), list(weights.values()))
        event(*self.chance.sample(list(self.cast), 2))
        self.compare()

    def compare(self):
        campaign, oracle = self.stage.campaign, self.record.oracle
        spans = Span.objects.filter(character__campaign=campaign).values_list(
            "character", "number", "ends", "place"
        )
        nodes = [(who, number) for who, lengths in oracle.lengths.items() for number in range(len(lengths))]
        assert sorted(spans) == [(*node, oracle.at(node), self.record.place(node)) for node in nodes]
        stored, rebuilt = checker.load_anchors(campaign.pk), Network.solve(checker.load_bounds(campaign.pk))
        assert stored == {who: rebuilt.anchor(who) for who in self.cast}
        assert all(
            tie.lead == tie.bound.lead
            for tie in campaign.ties.filter(kind__in=Tie.ONE_WAY).select_related("source", "target")
        )
        named = {who: ("calendar" if group == CALENDAR else group, x) for who, (group, x) in stored.items()}
        assert named == oracle.offsets()

    def now(self, who):
        return self.record.oracle.now(who)

    def span(self, node):
        return Span.objects.get(character=node[0], number=node[1])

    def advance(self, scene, seconds, place=None):
        self.stage.play([self.cast[who] for who in scene], f"{seconds}s", place)
        for who in scene:
            self.record.lengths[who].append(seconds)
            self.record.named_places[who].append(place)

    def attempt(self, action, *events):
        """Run an action that adds these events. It must be refused exactly when they would be a paradox."""
        links = [self.record.link(event) for event in events]
        if self.record.oracle.solvable(*links):
            self.record.events += events
            self.seen[f"{links[0].kind if links else 'npc'} allowed"] += 1
            return action()
        with pytest.raises(Refusal) as refusal:
            action()
        if links[0].kind in ("letter", "news"):
            (seconds,) = self.record.oracle.waits(links[0]).values()
            assert f"It needs {format_duration(seconds)} more" in str(refusal.value)
        self.seen[f"{links[0].kind} refused" + " between two" * (len(links) > 1)] += 1
        return None

    def play(self, who, _):
        self.advance([who], self.chance.randrange(30), self.chance.choice([None, None, *PLACES]))

    def meet(self, one, other):
        link, pair = Link("meeting", self.now(one), self.now(other)), (self.cast[one], self.cast[other])
        if frozenset([link.earlier, link.later]) in self.meetings:
            return
        verdict, waits = checker.judge(*pair), self.record.oracle.waits(link)
        apart = not self.record.together(link.earlier, link.later)
        assert verdict.reasons == ["place"] * apart + ["time"] * (not self.record.oracle.solvable(link))
        self.seen[" and ".join(verdict.reasons) or "meeting allowed"] += 1
        if waits:
            self.check_chain(verdict.shortfall, link, waits)
        if not verdict.ok:
            with pytest.raises(Refusal):
                self.stage.meet(*pair)
        if self.aloof:
            return
        if waits and self.chance.random() < 0.6:
            self.wait_out(pair, waits)
            self.meet(one, other)
        elif verdict.ok or self.chance.random() < 0.4:
            self.stage.meet(*pair, wave_because="A misjump.")
            self.meetings.add(frozenset([link.earlier, link.later]))
            self.record.met_in_one_place += [] if apart else [link]
            self.record.events += [] if waits else [Event(link)]
            if self.chance.random() < 0.5:
                self.share_scene(one, other, tied=not waits)

    def check_chain(self, shortfall, link, waits):
        assert {shortfall.behind: shortfall.seconds} == waits
        chain = {
            (
                tie.kind,
                *((end.character_id, end.number) if end else YEAR_ZERO for end in (tie.source, tie.target)),
            )
            for tie in chains.chain_behind(self.stage.campaign.pk, shortfall)
        }
        oracle = self.record.oracle
        causes = [cause for cause in oracle.links if (cause.kind, cause.earlier, cause.later) in chain]
        assert Oracle(oracle.lengths, causes).waits(link) == waits
        self.seen.update(f"{cause.kind} in a chain" for cause in causes)

    def wait_out(self, pair, waits):
        ((who, seconds),) = waits.items()
        self.advance([who], seconds - 1)
        assert self.stage.wait(*pair) == {self.cast[who].name: 1}
        self.advance([who], 1)
        assert self.stage.wait(*pair) == {}

    def share_scene(self, one, other, tied):
        self.advance([one, other], self.chance.randrange(30), self.chance.choice([None, *PLACES]))
        self.record.scenes.append([self.now(one), self.now(other)])
        self.record.events += [Event(Link("scene", self.now(one), self.now(other)))] * tied
        self.seen["tied scene" if tied else "waved scene"] += 1

    def letter(self, sender, reader):
        letter, transit = (
            write_letter(self.cast[sender], "You", "Hello", by=self.by),
            self.chance.randrange(40),
        )
        pass_on_letter(letter, self.cast[reader], transit, by=self.by)
        self.letters.append((letter, self.now(sender), transit, reader))
        letter, sent, transit, reader = self.chance.choice(self.letters[-3:])
        event = Event(Link("letter", sent, self.now(reader), transit))
        self.attempt(lambda: read_letter(letter, self.cast[reader], by=self.by), event)

    def tell(self, witness, listener):
        place, travel, date = (
            self.chance.choice(PLACES),
            self.chance.randrange(40),
            self.chance.randrange(150),
        )
        dated = self.chance.random() < 0.4
        when, source = (date, YEAR_ZERO) if dated else (self.cast[witness], self.now(witness))
        delay = 0 if dated else date % 3 * date // 4
        news = record_news(
            self.stage.campaign,
            "War",
            at=parse_place(place),
            when=when,
            delay=delay,
            transit=travel,
            by=self.by,
        )
        self.fixed.add(source)
        self.news.append((news, source, date if dated else delay, place, travel))
        news, source, date, place, travel = self.chance.choice(self.news[-3:])
        event = Event(Link("news", source, self.now(listener), date), place, travel)
        self.attempt(lambda: tell_news(news, self.cast[listener], by=self.by), event)
        self.check_verdicts()

    def check_verdicts(self):
        """An event has happened if it cannot still be to come, and is as far off as telling it must wait."""
        oracle, network = self.record.oracle, checker.load_network(self.stage.campaign.pk)
        stored = self.stage.campaign.news.select_related("span").in_bulk()
        for now in checker.presents(self.cast.values()):
            for news, source, gap, *_ in self.news[-2:]:
                found, node = Happening.of(stored[news.pk], now, network), self.now(now.character_id)
                assert found.has_happened != oracle.solvable(Link("news", node, source, 1 - gap))
                assert found.wait == sum(oracle.waits(Link("news", source, node, gap)).values())
                if found.has_happened:
                    assert found.least == sum(oracle.waits(Link("news", node, source, -gap)).values())
                kind = "to come" if found.wait else "past" if found.has_happened else "not fixed"
                self.seen[f"event {kind}{', exactly' if found.is_exact else ''}"] += 1

    def appear(self, who, _):
        known, now, travel = self.appearances, self.now(who), self.chance.randrange(20)
        index = self.chance.randint(max(0, len(known) - 2), len(known))
        before = known[index][0] if index < len(known) else None
        links = [Link("npc", node, now) for _, node in known[:index][-1:]]
        links += [Link("npc", now, node) for _, node in known[index:][:1]]
        if appearance := self.attempt(
            lambda: record_appearance(self.npc, self.cast[who], before=before, travel=travel, by=self.by),
            *(Event(link, travel=travel) for link in links),
        ):
            known.insert(index, (appearance, now))
            self.fixed.add(now)

    def tie(self, who, _):
        date = self.chance.randrange(150)
        event = Event(Link("calendar", YEAR_ZERO, self.now(who), date))
        self.attempt(lambda: tie_to_calendar(self.cast[who], date, by=self.by), event)

    def amend(self, who, _):
        old, new = self.record, deepcopy(self.record)
        node = who, self.chance.randrange(len(old.lengths[who]))
        length = (
            self.chance.randrange(40) if node[1] and self.chance.random() < 0.7 else old.lengths[who][node[1]]
        )
        place = self.chance.choice([None, None, *PLACES])
        place = None if place == old.place(node) else place
        if length == old.lengths[who][node[1]] and not place:
            return
        for member, number in old.scene_of(node):
            new.lengths[member][number] = length
            new.named_places[member][number] = place or old.named_places[member][number]

        def origin(source, delay, was):
            """News moves with its witness, if it broke where and when they were."""
            return (
                new.place(source) if source != YEAR_ZERO and not delay and was == old.place(source) else was
            )

        new.events = [
            replace(one, origin=origin(one.link.earlier, one.link.gap, one.origin))
            if one.link.kind == "news"
            else one
            for one in new.events
        ]
        change = {"length": length, "place": place and parse_place(place), "by": self.by}
        parted = not all(new.together(link.earlier, link.later) for link in new.met_in_one_place)
        if parted or not new.oracle.solvable():
            with pytest.raises(Contradiction, match="break a meeting" if parted else "paradox"):
                amend_span(self.span(node), **change)
            self.seen["amendment parts a meeting" if parted else "amendment is a paradox"] += 1
        else:
            amend_span(self.span(node), **change)
            self.record = new
            self.news = [
                (news, source, date, origin(source, date, at), travel)
                for news, source, date, at, travel in self.news
            ]
            self.seen["scene amended" if len(old.scene_of(node)) > 1 else "amended"] += 1

    def withdraw(self, who, _):
        """Withdraw a last span as a reply would be: with the letters and news that it delivered."""
        record, scene = self.record, self.record.scene_of(self.now(who))
        if not scene[0][1]:
            return
        span, delivered = self.span(self.now(who)), ("letter", "news")
        ties = Tie.objects.filter(target__in=[self.span(node) for node in scene], kind__in=delivered)
        kept = [
            e for e in record.events if e.link.later not in scene or e.link.kind not in ("scene", *delivered)
        ]
        needed = self.fixed.union(*self.meetings, *((e.link.earlier, e.link.later) for e in kept))
        if any(node in needed or node != self.now(node[0]) for node in scene):
            with pytest.raises(Contradiction, match="Later events depend on it"):
                withdraw_span(span, ties=list(ties), by=self.by)
            self.seen["withdrawal refused"] += 1
            return
        withdraw_span(span, ties=list(ties), by=self.by)
        # A letter that nobody had read now left a span earlier.
        self.letters = [
            (letter, (sent[0], sent[1] - (sent in scene)), transit, reader)
            for letter, sent, transit, reader in self.letters
        ]
        self.seen["withdrawn" if kept == record.events else "withdrawn with ties"] += 1
        record.events, record.scenes = kept, [other for other in record.scenes if other != scene]
        for member, _ in scene:
            record.lengths[member].pop()
            record.named_places[member].pop()
