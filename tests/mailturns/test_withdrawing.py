"""Withdrawing a reply takes back all of it: every rule, and every kind of thing that a draft can hold."""

import random
from dataclasses import fields, replace

import pytest

from characters.rolling import Call
from mailturns.actions.corrections import withdraw
from mailturns.actions.drafts import discard_draft, save_draft
from mailturns.actions.replies import send_draft
from mailturns.actions.rules import run_into_draft
from mailturns.attachments import keep_file
from mailturns.writing import Seen, Writing
from tests.mailturns.pictures import picture
from tests.sectors import NEIGHBOURS, chart
from tests.traveller.playing import guess
from timelines.actions.letters import pass_on_letter
from timelines.actions.news import record_news
from timelines.actions.npcs import record_appearance, track_npc
from traveller.catalogue import procedures
from traveller.effects import KINDS
from traveller.errors import Refusal
from traveller.places import parse_place

FITTINGS = (
    *("system = fast", "trait Strength = 1", "trait Dexterity = 2", "trait Endurance = 2", "life -3"),
    *("skill Starship Ops = 4", "skill Gun Combat = 2", "gear Cutlass +1", "credits +MCr500"),
    "secret Psionic strength = 10",
)
# What a rule needs on the sheet that would stop another.
NEEDS = {
    **dict.fromkeys(["pay", "give"], "npc Hale = a captain"),
    **dict.fromkeys(["settle", "put-off"], "due Rent = 1 week into play, every 1 week: credits -5"),
    "ai-lesson": "computer = Model/7, TL 16, capacity 50\nai Athena = Gunnery",
    "choose": "gear Gun +1",
    "fence-cargo": "cargo Stolen Textiles +5",
    "pension": "field Pension = Cr4,000 a year",
    "psionic-screening": "secret Psionic strength =",
    "refuel": "fuel -10",
    "repair-ship": "damage Jump drive +1",
    "sell-prize": "ship Wren = 100 tons, type Scout, price MCr20\naboard = Tern",
    "tas-claim": "tas = yes",
}
# Where a guess is unlikely to be accepted, or to leave a next step.
ARGUMENTS = {
    "sell": {"item": "Cutlass"},
    "pay": {"whom": "Hale", "amount": "5"},
    "give": {"whom": "Hale", "item": "Cutlass"},
    "wage": {"employer": "Hale", "post": "pilot"},
    "ai-lesson": {"skill": "Gunnery"},
    "due": {"what": "Rent", "when": "0", "every": "1 week", "changes": "credits -5"},
    "settle": {"deadline": "Rent"},
    "put-off": {"deadline": "Rent", "by": "2 days"},
    "fight": {"foes": "Thug, life 99", "range": "reach", "rounds": "1"},
    "fast-character": {"background": "Navy", "skills": "Trade 3, Tactics 3"},
    "hire": {"crew": "Hale, as pilot"},
    "jump": {"to": "Efate"},
    "press-raid": {"chase": "departing, turn 2, safe after turn 10, range 1,250 km"},
    "rendezvous": {"with": "Bo"},
    "route": {"to": "Efate"},
    "space-combat": {"foe": "Scout"},
    "voyage": {"to": "Efate", "fees": "50"},
}
PREY = "Freighter, 100 tons of Textiles, 2 Beam laser, 3 hostages"


@pytest.fixture
def ana(table, monkeypatch):
    """Fitted out with a ship, on the map, and waiting for a reply. Her dice are seeded."""
    monkeypatch.setattr("secrets.randbelow", random.Random(1).randrange)
    chart(table, NEIGHBOURS, None, name="Reach")
    table.referee.changes(table.ana, *FITTINGS)
    ship = Call(procedures()["new-ship"], {"design": "Corsair", "name": "Tern"})
    run_into_draft(draft := drafted(table, Writing()), table.ana.character, ship, by=table.referee.person)
    send_draft(draft, by=table.referee.person)
    table.ana.writes("I act.")
    return table.ana


def drafted(table, writing):
    writing = replace(writing, prose=writing.prose or "So.")
    return save_draft(table.ana.character, writing, stamp=table.ana.turn.stamp(), by=table.referee.person)


def withdrawn(table):
    """Withdraw Ana's last reply, and return its draft."""
    withdraw(table.ana.span, by=table.referee.person)
    return table.ana.turn.drafts.get()


def differences(one, other):
    return {"lost": sorted(one - other), "gained": sorted(other - one)} if one != other else None


def check_round_trip(table, draft, before, what, meanwhile=lambda: None):
    """Send, withdraw, send again, withdraw and discard. `meanwhile` runs while the reply stands."""
    by = table.referee.person
    send_draft(draft, by=by)
    sent = picture(table.campaign)
    assert sent != before, what
    send_draft(withdrawn(table), by=by)
    assert not differences(sent, picture(table.campaign)), f"{what}, sent again"
    meanwhile()
    discard_draft(withdrawn(table), by=by)
    assert not differences(before, picture(table.campaign)), f"{what}, discarded"


def run_somehow(table, draft, rule):
    """Try arguments until the rule takes them. Return the last refusal if it takes none."""
    chance = random.Random(rule.name)
    for attempt in range(40):
        wanted = [it for it in rule.arguments if it.required or chance.random() < attempt / 80]
        typed = {it.name: str(guess(it, chance)) for it in wanted} | ARGUMENTS.get(rule.name, {})
        if "prey" in rule.parameters:
            typed["prey"] = PREY
        try:
            run_into_draft(draft, table.ana.character, Call(rule, typed), by=table.referee.person)
        except Refusal as refusal:
            last = refusal
        else:
            return None
    return last


def check_next_steps(table, followed, depth=3):
    """Take each kind of step that now waits, and the steps that it leaves in turn."""
    character = table.ana.character
    for form in list(character.rule_requests.all()) if depth else ():
        if form.rule in followed:
            continue
        followed.add(form.rule)
        before, draft = picture(table.campaign), drafted(table, Writing())
        call = Call(procedures()[form.rule], form.arguments or ARGUMENTS.get(form.rule, {}))
        run_into_draft(draft, character, call, answering=form.pk, by=table.referee.person)
        assert form not in character.rule_requests.all()
        check_round_trip(
            table, draft, before, form.rule, lambda: check_next_steps(table, followed, depth - 1)
        )


@pytest.mark.parametrize("group", sorted({rule.group for rule in procedures().values()}))
def test_every_rule_and_its_next_steps_can_be_taken_back(table, ana, group):
    before, refused, followed = picture(table.campaign), {}, set()
    for rule in (rule for rule in procedures().values() if rule.group == group):
        draft = drafted(table, Writing(changes={ana.pk: NEEDS[rule.name]} if rule.name in NEEDS else {}))
        if refusal := run_somehow(table, draft, rule):
            refused[rule.name] = str(refusal)
            discard_draft(draft, by=table.referee.person)
            continue
        check_round_trip(table, draft, before, rule.name, lambda: check_next_steps(table, followed))
    assert not refused, "Give each its ARGUMENTS or NEEDS."


def test_every_kind_of_thing_in_a_draft_can_be_taken_back(table, ana):
    campaign, by, cy = table.campaign, table.referee.person, table.seat("Cy")
    table.meet(ana, cy, together=True)
    table.bo.writes("/letter Ana\nHello")
    pass_on_letter(letter := campaign.letters.get(), ana.character, 0, by=by)
    news = record_news(campaign, "War!", at=parse_place("Efate"), when=table.bo.character, by=by)
    vex, _ = track_npc(campaign, "Vex", by=by), track_npc(campaign, "Hale", by=by)
    seen = record_appearance(vex, table.seat("Di").character, by=by)
    examples = {
        "prose": [Writing(prose="Rain.")],
        "time": [Writing(time="1 day")],
        "place": [Writing(place="Efate")],
        "way": [Writing(way="2 hours\n1 week: in transit", place="Efate")],
        "asides": [Writing(asides={cy.pk: "Psst."})],
        "letters": [Writing(letters={letter.pk})],
        "news": [Writing(news={news.pk})],
        "events": [
            Writing(time="1 week", events="10 weeks: Coup\n1 week + 2 days at Efate: Fire\n200-1107: Feast"),
            Writing(way="2 days", time="1 week", place="Efate", events="3 days + 10 weeks at Regina: Coup"),
        ],
        "sightings": [Writing(sightings={Seen(vex.pk, at, "1 day", "Hurt.")}) for at in (None, seen.pk)],
        "files": [Writing(files={keep_file(campaign, "map.txt", "text/plain", b"x").pk})],
        "charged": [Writing(time="9 weeks", charged={ana.pk})],
        "put_off": [Writing(time="9 weeks", put_off={ana.pk})],
        "changes": [
            Writing(changes={ana.pk: "\n".join(kind.example for kind in KINDS.values())}),
            Writing(changes={cy.pk: "npc Hale = A clerk.\nship Wren = 100 tons, flat, expenses 1000"}),
        ],
        "workings": [],  # the test above
    }
    assert set(examples) == {field.name for field in fields(Writing)}
    before = picture(campaign)
    for kind, writings in examples.items():
        for writing in writings:
            check_round_trip(table, drafted(table, writing), before, (kind, writing))
