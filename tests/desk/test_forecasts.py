"""What a page says beforehand is what is so after the real action, for all that a draft or correction holds.

What is so is read from the checker and the sheets, and owes nothing to the code that forecasts.
"""

import random
from dataclasses import fields
from itertools import combinations

import pytest
from django.apps import apps
from django.core import mail

from desk.views.corrections import AmendForm, WithdrawForm
from mailturns.attachments import keep_file
from mailturns.rules.sheets import status_rows
from mailturns.writing import Writing
from tests.copies import played_once
from tests.table import form_fields, soup, words
from timelines import checker
from timelines.accounts import describe_verdict, whereabouts
from timelines.actions.letters import pass_on_letter, write_letter
from timelines.actions.news import record_news
from timelines.actions.npcs import record_appearance, track_npc
from timelines.actions.plans import plan_meeting
from timelines.solver import CALENDAR
from traveller.calendar import DEFAULT_START, WEEK, YEAR, format_date
from traveller.figures import format_credits
from traveller.places import parse_place

REGINA = parse_place("Regina")


def letter(table, sender, reader, transit=2 * WEEK):
    sent = write_letter(sender.character, reader.character.name, "Come.", by=sender.person)
    pass_on_letter(sent, reader.character, transit, by=table.referee.person)
    return sent.pk


def news(table, when, at="Efate", transit=2 * WEEK):
    by = table.referee.person
    return record_news(table.campaign, "War.", at=parse_place(at), when=when, transit=transit, by=by).pk


def npc(table, last_seen_by):
    duke = track_npc(table.campaign, "The Duke", by=table.referee.person)
    record_appearance(duke, last_seen_by.character, by=table.referee.person)
    return duke.pk


def owing(table, **form):
    table.referee.changes(table.ana, "credits +500", "ship Wren = 100 tons, flat, expenses 1000")
    return {"time": "4 weeks", "due": table.ana.pk, **form}


def refuelling(table):
    table.referee.changes(table.ana, "ship Wren = 100 tons, tank 20")
    table.referee.works_out(table.ana, "refuel", anyway="yes")
    name = f"changes-{table.ana.pk}"
    return {name: table.referee.reply_form(table.ana)[name]}


@pytest.fixture
@played_once
def due(table):
    """Ana and Cy float at Regina, where their rendezvous is due. Bo, at Efate, is tied to Cy's time."""
    table.cy = table.seat("Cy")
    table.meet(table.bo, table.cy, wave_because="By radio")
    plan_meeting(table.ana.character, table.cy.character, at=REGINA, by=table.referee.person)
    table.cast = [table.ana, table.bo, table.cy]
    return table


class Facts:
    """How the game stands."""

    def __init__(self, table):
        self.names = {one: one.character.name for one in table.cast}
        self.spans = {one: one.span for one in table.cast}
        self.sheets = {one: one.sheet for one in table.cast}
        self.verdicts = {
            (a, b): checker.judge(a.character, b.character) for a, b in combinations(table.cast, 2)
        }
        network = checker.load_network(table.campaign.pk)
        self.earliest = {one: network.lead_range(CALENDAR, one.pk)[0] or 0 for one in table.cast}


def assert_warned(said, before, after):
    """Each harm that was done is in the words, and the words claim none that was not."""
    lost = [two for two, verdict in before.verdicts.items() if verdict.ok and not after.verdicts[two].ok]
    for two in lost:
        spans = [after.spans[one] for one in two]
        either = (describe_verdict(after.verdicts[two], *order) for order in (spans, spans[::-1]))
        assert any(f"Afterwards: {sentence}" in said for sentence in either), said
    assert said.count("This rules out") == len(lost), said
    debts = [
        f"This leaves {before.names[one]} {format_credits(-sheet.credits)} in debt."
        for one, sheet in after.sheets.items()
        if sheet.credits < min(before.sheets[one].credits, 0)
    ]
    assert all(debt in said for debt in debts) and said.count("in debt") == len(debts), said
    bound = [one for one, start in after.earliest.items() if start > max(before.earliest[one], DEFAULT_START)]
    dates = [f"the calendar’s {format_date(after.earliest[one] + after.spans[one].ends)}" for one in bound]
    assert not bound or any(date in said for date in dates), said
    assert bound or after.earliest != before.earliest or "This ties" not in said, said
    return len(lost) + len(debts) + bool(bound)


def everything_stored():
    models = apps.get_models(include_auto_created=True)
    return {model: list(model._base_manager.order_by("pk").values_list()) for model in models}


def send_as_forecast(table, player, draft):
    """Read the outlook, send, and compare. Return how many harms were foretold, or None if it was refused."""
    referee, before = table.referee, Facts(table)
    form = {**referee.reply_form(player), "prose": "So it goes.", **draft}
    page = referee.opens("outlook", player.pk, **{name: form[name] for name in ("prose", *draft)})
    said, shown = words(page), form_fields(soup(page))
    answer = words(referee.submits(player, form, warned=shown.get("warned", [])))
    after = Facts(table)
    now, sheet = after.spans[player], after.sheets[player]
    if "It cannot be sent like this." in said:
        assert now == before.spans[player] and soup(page).select_one(".error").text in answer
        player.turn.drafts.all().delete()
        return None
    assert now != before.spans[player], answer
    assert f"be {whereabouts(now)} on {format_date(now.date)}." in said
    status = " · ".join(text for _, text in status_rows(sheet))
    assert (f"will have {status}." in said) == (sheet != before.sheets[player]), said
    return assert_warned(said, before, after)


# For each thing that a draft can hold: the form's fields, and how many harms it does to the game above.
DRAFTS = {
    "prose": (lambda table: {"prose": "Nothing but words."}, 0),
    "asides": (lambda table: {f"aside-{table.ana.pk}": "Psst."}, 0),
    "files": (lambda table: {"file": keep_file(table.campaign, "map.txt", "text/plain", b"x").pk}, 0),
    "time": (lambda table: table.meet(table.ana, table.cy) and {"time": "1 day"}, 1),
    "place": (lambda table: {"place": "Yori"}, 1),
    "way": (lambda table: {"way": "1 day: in transit"}, 1),
    "letters": (lambda table: {"letter": letter(table, table.bo, table.ana)}, 1),
    "news": (lambda table: {"news": [news(table, table.bo.character), news(table, 1110 * YEAR)]}, 2),
    "events": (lambda table: {"events": "10 weeks: The coup"}, 0),
    "sightings": (lambda table: {"npc": npc(table, table.bo)}, 1),
    "changes": (lambda table: {f"changes-{table.ana.pk}": "credits -40"}, 1),
    "charged": (lambda table: owing(table, charge=table.ana.pk), 1),
    "put_off": (owing, 0),
    "workings": (refuelling, 1),
}


@pytest.mark.parametrize("held", [field.name for field in fields(Writing)])
def test_a_draft_does_what_its_page_says_and_the_rehearsal_leaves_nothing(due, held, caplog):
    make, harms = DRAFTS[held]
    draft = make(due)
    traces = everything_stored(), len(mail.outbox), len(caplog.records)
    due.referee.opens("outlook", due.ana.pk, **draft)
    assert (everything_stored(), len(mail.outbox), len(caplog.records)) == traces
    if harms:
        form = {**due.referee.reply_form(due.ana), "prose": "Unwarned.", "warned": [], **draft}
        assert "Not sent yet" in words(due.referee.submits(due.ana, form))
    assert send_as_forecast(due, due.ana, draft) == harms


def correct_as_forecast(table, span, **form):
    before = Facts(table)
    page = soup(table.referee.posts("span", span.pk, **form))
    if not (would := page.select_one("#ask-first")):
        return None
    said = " ".join(would.text.split())
    table.referee.posts("span", span.pk, **form, ask=would.select_one(".primary")["value"])
    after = Facts(table)
    (player,) = (one for one in table.cast if one.pk == span.character_id)
    now, was, cash = after.spans[player], before.sheets[player].credits, after.sheets[player].credits
    assert f"would be {now.place} on {format_date(now.date)}." in said
    assert (f"now {format_credits(was)}, would be {format_credits(cash)}." in said) == (was != cash)
    return assert_warned(said, before, after)


# For each field of the two forms: what is typed, and how many harms it does.
CORRECTIONS = {
    ("amend", "length"): ({"length": "3 weeks", "place": "Regina"}, 1),
    ("amend", "place"): ({"length": "1 week", "place": "Yori"}, 1),
    ("amend", "message"): ({"length": "1 week", "place": "Regina, the bar", "message": "Sorry."}, 0),
    ("withdraw", "message"): ({"message": "Sorry."}, 2),
}
FORMS = {"amend": AmendForm, "withdraw": WithdrawForm}


@pytest.mark.parametrize(("do", "field"), [(do, name) for do in FORMS for name in FORMS[do].base_fields])
def test_a_correction_does_what_its_page_says(due, do, field):
    due.meet(due.ana, due.cy)
    plan_meeting(due.ana.character, due.cy.character, at=REGINA, by=due.referee.person)
    due.referee.sends(due.cy, time="1 week")
    due.referee.sends(due.ana, time="1 week", **{f"changes-{due.ana.pk}": "credits +100"})
    due.referee.changes(due.ana, "credits -60")
    typed, harms = CORRECTIONS[do, field]
    assert correct_as_forecast(due, due.ana.span, do=do, **typed) == harms


@pytest.mark.parametrize("seed", range(2))
def test_random_play_is_foretold(table, seed):
    chance, harms = random.Random(seed), []
    table.cast = [table.ana, table.bo, table.seat("Cy"), table.seat("Di", at="Efate")]
    for _ in range(14):
        player, other = chance.sample(table.cast, 2)
        if chance.random() < 0.3 and checker.judge(player.character, other.character).ok:
            table.meet(player, other)
        time, place = chance.choice(["0", "0", "1 week"]), chance.choice(["Regina", "Regina", "Efate"])
        if player.span.number and chance.random() < 0.25:
            harms.append(correct_as_forecast(table, player.span, do="amend", length=time, place=place))
            continue
        extras = [
            lambda: {"letter": letter(table, other, player, chance.choice([0, WEEK]))},  # noqa: B023
            lambda: {"news": news(table, chance.choice([other.character, 1108 * YEAR]))},  # noqa: B023
            lambda: {f"changes-{player.pk}": f"credits {chance.choice([-50, 70]):+}"},  # noqa: B023
        ]
        harms.append(
            send_as_forecast(table, player, {"time": time, "place": place, **chance.choice(extras)()})
        )
    assert {0, 1} <= set(harms)
