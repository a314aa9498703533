"""Ships on the map and the clock."""

import pytest

from mailturns.models import RuleRequest
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from tests.copies import played_once
from tests.sectors import NEIGHBOURS, chart
from tests.table import soup, words
from traveller.calendar import HOUR, MONTH
from traveller.effects import KINDS, parse_effects


@pytest.fixture
@played_once
def ana(table):
    chart(table, NEIGHBOURS, None, name="Reach")
    table.referee.changes(table.ana, "system = fast", "skill Starship Ops = 4", "credits +MCr1")
    table.referee.works_out(table.ana, "new-ship", design="Free Trader", name="Tern", accounts="flat")
    table.referee.submits(table.ana, table.referee.reply_form(table.ana))
    return table.ana


def charged(player):
    return [change.note for change in player.character.changes.filter(note__contains="mortgage")]


def test_a_stored_sheet_is_the_one_that_its_changes_were_read_as(table):
    lines = [kind.example for name, kind in KINDS.items() if name not in ("ship", "computer")]
    lines = [KINDS["ship"].example, KINDS["computer"].example, *lines]
    table.referee.posts("npcs", do="track", name="Hale")
    table.referee.changes(table.bo, *lines)
    stored = [change.effect for change in table.bo.character.changes.all()]
    assert list(map(repr, stored)) == list(map(repr, parse_effects("\n".join(lines))))


def test_a_jump_by_mail_gives_spans_exact_to_the_second(table, ana, faces):
    ana.writes("/jump Efate")
    faces += [6, 6]
    table.referee.answers("You cast off.\n/jump Efate observations=0")
    spans = ana.character.spans.order_by("number")[2:]
    # 100 diameters of worlds of size 7 and 6 at 1G: 2 × √(metres ÷ 10).
    assert [(span.length, span.world) for span in spans] == [
        (21166, ""),
        (168 * HOUR, ""),
        (19596, "efate"),
    ]
    assert (ana.sheet.ship.fuel, ana.sheet.ship.jumps) == (ana.sheet.ship.tank - 20, 1)
    assert "(1 week later)" in ana.last and "Ship:  Tern: fuel" in ana.last


def test_a_ships_destruction_waits_for_the_referee(table, ana, faces):
    table.referee.changes(ana, "skill Starship Ops = 0")
    ana.writes("Go.")
    table.referee.answers("You cast off.\n/jump Efate")
    assert "leaves something for you to decide" in table.referee.last and len(ana.mails("reply")) == 1
    assert RuleRequest.objects.get().rule == "lose-ship"
    table.referee.submits(ana, table.referee.reply_form(ana))
    assert ana.sheet.ship and ana.span.world == "efate" and "destr" not in ana.last.lower()


def test_each_period_is_proposed_and_charged_once_whatever_is_amended(table, ana):
    referee = table.referee
    assert "upkeep" not in words(referee.opens("outlook", ana.pk, time="27 days"))
    referee.sends(ana, time="5 weeks")
    first = ana.span
    assert len(charged(ana)) == 1 and "(for the Tern)" in ana.last
    referee.posts("span", first.pk, do="amend", length="1 day", place="Regina", confirmed="1")
    referee.sends(ana, time="5 weeks")
    assert len(charged(ana)) == 1
    referee.posts("span", first.pk, do="amend", length="8 weeks", place="Regina", confirmed="1")
    referee.sends(ana, charge=[])
    assert len(charged(ana)) == 1, "the referee put it off"
    referee.sends(ana)
    referee.sends(ana)
    assert [note.split(", ")[1] for note in charged(ana)] == [
        "period 1: mortgage",
        "periods 2 to 3: mortgage",
    ]
    assert ana.sheet.ship.mortgage.payments == 237


def test_lines_that_only_the_rules_write_are_shown_in_words(table, ana, faces):
    referee = table.referee
    faces += [2, 3]
    referee.works_out(ana, "buy-cargo")
    page = soup(referee.opens("reply", ana.pk))
    assert "The dice showed 5 for the price of buying cargo at Regina" in page.select_one("#outlook").text
    assert page.select_one("details:not([open]) > .changes").extract().text.strip().startswith("market Buy")
    assert "market Buying" not in page.text
    referee.submits(ana, referee.reply_form(ana), time="0")
    referee.sends(ana, time="5 weeks")
    ledger, changes = (words(referee.opens("sheet", ana.pk, show=log)) for log in ("ledger", "changes"))
    assert "For the Tern, weeks 1 to 4 of play: mortgage" in ledger
    assert "The Tern’s bills are paid up to the end of week 4 of play" in changes
    assert "The dice showed 5" in changes and "period 1" not in ledger + changes
    assert charged(ana) == ["for the Tern, period 1: mortgage"]


def test_upkeep_is_seen_before_it_is_charged_and_follows_the_time_as_last_typed(table, ana):
    referee = table.referee
    page = referee.submits(ana, referee.reply_form(ana), prose="Weeks pass.", time="9 weeks")
    assert "upkeep falls due" in words(page) and soup(page).select_one("[name=charge]").has_attr("checked")
    page = referee.submits(ana, referee.reply_form(ana), do="save", charge=[])
    assert not soup(page).select_one("[name=charge]").has_attr("checked")
    referee.submits(ana, referee.reply_form(ana), do="preview", charge=ana.pk)
    referee.submits(ana, referee.reply_form(ana), time="5 weeks")
    assert [note.split(", ")[1] for note in charged(ana)] == ["period 1: mortgage"]


def test_by_mail_upkeep_is_pointed_out_and_charged_on_request(table, ana):
    ana.writes("I wait.")
    table.referee.answers("Time passes.\n/time 4 weeks")
    assert "owes upkeep for 1 four-week period" in table.referee.last and not charged(ana)
    ana.writes("And?")
    table.referee.answers("The bills come.\n/upkeep\n/time 4 weeks")
    assert "periods 1 to 2" in charged(ana)[0] and "owes upkeep" not in table.referee.last


def test_a_ship_that_is_typed_in_late_owes_nothing_for_the_time_before(table):
    table.referee.sends(table.bo, time="1 year")
    table.referee.changes(table.bo, "ship Wren = 100 tons, flat, expenses 1000", "npc Wren's mind = Moody.")
    table.referee.sends(table.bo, time="4 weeks")
    assert table.bo.sheet.credits == -1000 and table.bo.character.npcs.get().description == "Moody."


def test_a_move_that_is_too_far_is_pointed_out_before_it_is_sent(table, ana):
    form = table.referee.reply_form(ana) | {"prose": "You arrive.", "time": "1 week", "place": "Yori"}
    page = table.referee.submits(ana, form)
    assert "Not sent yet" in words(page) and "moves 2 parsecs in only 1 week" in words(page)
    table.referee.submits(ana, table.referee.reply_form(ana))
    ana.writes("Back.")
    table.referee.answers("At once.\n/at Regina")
    assert ana.now[1] == "Regina" and "in no time" in table.referee.last


def test_a_reply_asks_which_of_two_worlds_is_meant(table, ana):
    page = table.referee.sends(ana, time="1 year", place="Twin")
    assert "Twin (Reach 0505)" in words(page) and ana.now[1] == "Regina"


def test_a_raid_raises_the_alert_by_the_timelines_reckoning(table, ana):
    referee, cy, stranger = table.referee, table.seat("Cy"), table.bo

    def alert(player, **writing):
        return play_for(player.character, Writing(**writing)).raids_nearby

    table.meet(ana, cy)
    referee.sends(ana, time="2 weeks", **{f"changes-{ana.pk}": "raid = Regina"})
    assert alert(ana) and alert(ana, time="4 weeks", place="Efate") and not alert(ana, time=f"{MONTH + 1} s")
    assert not alert(ana, place="Faraway"), "another subsector"
    assert [alert(cy, time=f"{weeks} weeks") for weeks in (1, 2, 6, 7)] == [False, True, True, False]
    assert not alert(stranger, time="3 weeks"), "whose clock floats"


def test_running_one_of_an_encounters_forms_clears_its_alternatives(table, ana, faces):
    referee = table.referee
    referee.works_out(ana, "lie-in-wait")
    referee.submits(ana, referee.reply_form(ana))
    attack, wait = RuleRequest.objects.all()
    assert len(soup(referee.opens("reply", ana.pk)).select("a[data-rule]")) == 2, "they outlast the mail"
    referee.works_out(ana, "lie-in-wait", form={"answering": wait.pk})
    assert not RuleRequest.objects.filter(pk__in=[attack.pk, wait.pk]).exists()


@pytest.mark.parametrize("lines", ["life -1", "raid = Regina\nlfe -2"])
def test_lines_that_are_plain_or_mistyped_stay_in_sight(table, ana, lines):
    referee = table.referee
    referee.submits(ana, referee.reply_form(ana), do="save", **{f"changes-{ana.pk}": lines})
    page = soup(referee.opens("reply", ana.pk))
    assert page.select_one("details[open] > .changes") and not page.select(".changes-told")
