"""What is stored outlives the rules. Each test plays, changes a rule as a release might, and plays on."""

from dataclasses import replace
from typing import NamedTuple

import pytest
from django.urls import reverse
from django.utils import timezone

from characters.models import Change
from characters.sheets import replay_of
from mailturns import tasks
from mailturns.models import Candidate, Draft
from tests.backups.test_archive import exported, imported
from tests.mailturns.test_joining import Applicant, approve
from tests.table import form_fields, soup, words
from traveller import sheets
from traveller.catalogue import procedures, tables
from traveller.effects import KINDS
from traveller.rules.fast.circumstances import CIRCUMSTANCES, Circumstance
from traveller.ships.limits import LIMITS
from traveller.ships.particulars import SHIP

WREN = "ship Wren = 100 tons, hold 20, tank 20"
DART = "ship Dart = 9G, armour 2, hold 10, tank 30"


def drop_the_armour_phrase(monkeypatch):
    monkeypatch.delitem(SHIP, r"armou?r (.+)")


def send(table, *lines, **fields):
    return table.referee.sends(table.ana, **{f"changes-{table.ana.pk}": "\n".join(lines)}, **fields)


def withdraw(table):
    return table.referee.posts("span", table.ana.span.pk, do="withdraw", confirmed="1")


def skipped(character):
    return [str(one.change) for one in replay_of(character).skipped]


def mend_form(table):
    form = form_fields(soup(table.referee.opens("sheet", table.ana.pk)).select_one("#skipped form"))
    return {name: value for name, value in form.items() if name != "ask"}


def mend(table, line, form=None):
    return table.referee.posts("sheet", table.ana.pk, **{**(form or mend_form(table)), "line": line})


def test_a_new_limit_holds_for_new_lines_only(table, monkeypatch):
    ana, referee = table.ana, table.referee
    referee.changes(ana, DART)
    monkeypatch.setitem(LIMITS, "thrust", (0, 6))
    ana.writes("/sheet")
    assert "9G" in ana.last and not skipped(ana.character)
    for line in ("ship Dart = 10G", "ship Gull = 7G"):
        assert "thrust must be from 0 to 6" in words(referee.changes(ana, line))
    send(table, "fuel +5", "ship Dart = named Arrow", "ship Arrow = 8G")
    assert (ana.sheet.ship.name, ana.sheet.ship.thrust, ana.sheet.ship.fuel) == ("Arrow", 8, 5)
    withdraw(table)
    assert ana.sheet.ship.thrust == 9


def test_a_reply_in_its_delay_that_breaks_a_new_limit_comes_back_as_a_draft(table, settings, monkeypatch):
    settings.XBOAT_SEND_DELAY = 300
    send(table, DART)
    monkeypatch.setitem(LIMITS, "thrust", (0, 6))
    assert Draft.objects.exclude(send_at=None).update(send_at=timezone.now()) == 1
    tasks.sweep()
    page = table.referee.opens("reply", table.ana.pk)
    assert "thrust must be from 0 to 6" in words(page) and DART in words(page)
    assert not table.ana.sheet.ships


@pytest.mark.parametrize(("points", "health"), [(3, "20 of 15"), (6, "20 of 30")])
def test_life_that_was_set_stays_when_the_formula_changes(table, monkeypatch, points, health):
    ana, referee = table.ana, table.referee
    referee.changes(ana, "system = fast", "trait End = 5", "life = 20")
    monkeypatch.setattr(sheets, "life_points_for", lambda physical: points * physical)
    ana.writes("/sheet")
    assert f"{health} life points" in ana.last
    referee.changes(ana, "life -1")
    assert ana.sheet.life == 19
    referee.changes(ana, "life = full")
    assert ana.sheet.life == 5 * points


def test_life_that_is_set_under_a_later_formula_outlives_that_too(table, monkeypatch):
    ana = table.ana
    monkeypatch.setattr(sheets, "life_points_for", lambda physical: 6 * physical)
    send(table, "system = fast", "trait End = 5", "life = 99", "life = 28")
    assert [str(one) for one in ana.character.changes.all()][-2:] == ["life = 99 of 30", "life = 28 of 30"]
    monkeypatch.setattr(sheets, "life_points_for", lambda physical: 4 * physical)
    assert ana.sheet.life == 28
    assert "has 20 life points at most" in words(table.referee.changes(ana, "life = 28 of 30"))


def test_no_page_fails_and_no_player_reads_a_skipped_secret(table, every_url, monkeypatch):
    ana, referee = table.ana, table.referee
    Draft.objects.all().delete()
    send(table, DART, "fuel +5", "secret Psi = MARKED", "credits +7 wages", "wounds +1")
    Change.objects.filter(kind="secret").update(kind="omen")
    Change.objects.filter(kind="wounds").update(by="1.5")
    drop_the_armour_phrase(monkeypatch)
    monkeypatch.delitem(KINDS, "upkeep")
    in_campaign, elsewhere = every_url
    for name, arguments in in_campaign.items():
        assert referee.browser.get(referee.url(name, *arguments)).status_code < 500, name
    for path in (reverse(name, args=arguments) for name, arguments in elsewhere.items()):
        if path.startswith("/story/"):
            page = ana.browser.get(path, {"show": "changes"})
            assert page.status_code == 200 and b"MARKED" not in page.getvalue(), path
    sheet_page = words(referee.opens("sheet", ana.pk))
    assert "omen Psi = MARKED" in sheet_page and "“omen” is not a kind of change" in sheet_page
    assert "wounds +1.5" in sheet_page and ana.sheet.credits == 12
    copy = imported(exported(table.campaign), referee.person).characters.get(name="Ana")
    assert skipped(copy) == skipped(ana.character) != []


def test_mail_and_rules_go_on_without_a_skipped_line(table, monkeypatch, faces):
    ana, referee = table.ana, table.referee
    referee.changes(ana, "system = fast", "trait End = 5", DART, "fuel +5", "credits +7")
    drop_the_armour_phrase(monkeypatch)
    faces += [3] * 50
    assert ana.writes("I climb.\n/task climb\n/sheet").state == "filed"
    assert "Cr7" in ana.last and "Dart" not in ana.last and len(ana.rolls) == 1
    page = words(referee.opens("reply", ana.pk))
    assert "leaves out 3 stored lines" in page and "“armour 2” is not understood" in page
    referee.answers("You slip.\n/fall 3\n/change credits -2\n/time 1 day")
    assert "You slip." in ana.last and "Cr5" in ana.last
    assert "in debt" in words(send(table, "credits -50", do="save"))


def test_lines_for_a_skipped_ship_touch_no_other_and_count_again_once_it_is_mended(table, monkeypatch):
    ana = table.ana
    send(table, WREN, DART, "fuel = full", "cargo Ore +3", "aboard = Wren", "fuel +1")
    before = ana.sheet
    drop_the_armour_phrase(monkeypatch)
    assert [(ship.name, ship.fuel, ship.cargo) for ship in ana.sheet.ships] == [("Wren", 1, {})]
    assert skipped(ana.character)[:3] == [DART, "fuel = full", "cargo Ore +3"]
    form = mend_form(table)
    assert "go to the ship that was in use before" in words(mend(table, "", {**form, "ask": ""}))
    assert form["line"] == DART
    monkeypatch.setitem(LIMITS, "thrust", (0, 6))
    assert "thrust must be from 0 to 6" in words(mend(table, "ship Dart = 9G, hold 10, tank 30"))
    assert not soup(mend(table, "ship Dart = 6G, hold 10, tank 30")).select("#skipped")
    assert ana.sheet.ships == (before.ships[0], replace(before.ships[1], thrust=6, armour=0))
    assert "No line is skipped any more" in words(mend(table, "", form))
    withdraw(table)
    assert not ana.character.changes.exists()


def test_an_old_page_does_not_mend_another_line_than_it_showed(table):
    table.referee.changes(table.ana, "field One = 1", "field Two = 2")
    Change.objects.update(kind="omen")
    first, second = mend_form(table), mend_form(table)
    mend(table, "", first)
    assert "has changed since you opened the page" in words(mend(table, "", second))
    assert skipped(table.ana.character) == ["omen Two = 2"]
    assert "Only one line" in words(mend(table, "credits +5\ncredits +6"))
    mend(table, "npc Hale = a clerk")
    assert table.campaign.npcs.get().description == "a clerk"


def test_a_skipped_line_stops_no_withdrawal_and_returns_to_the_draft(table, monkeypatch):
    ana = table.ana
    table.referee.changes(ana, DART)
    send(table, "gear Rope +1", "wounds +1")
    drop_the_armour_phrase(monkeypatch)
    monkeypatch.delitem(KINDS, "wounds")
    table.referee.changes(ana, "gear Rope -1")
    assert "A later change to Ana’s sheet depends on it" in words(withdraw(table))
    ana.character.changes.filter(by="-1").delete()
    withdraw(table)
    assert table.referee.reply_form(ana)[f"changes-{ana.pk}"] == "gear Rope +1\nwounds +1"
    assert "“wounds” is not a kind of change" in words(table.referee.opens("reply", ana.pk))


def gain_a_row(table):
    return replace(table, rows=(*table.rows, Circumstance("drunk", -2)))


def gain_a_column(table):
    class Wider(NamedTuple):
        name: str
        modifier: int
        page: str = ""

    return replace(table, rows=tuple(Wider(*row) for row in table))


@pytest.mark.parametrize(
    ("change", "why"), [(gain_a_row, "needs a row for: drunk"), (gain_a_column, "columns are now")]
)
def test_a_table_that_no_longer_fits_gives_way_and_can_be_mended_or_reset(table, monkeypatch, change, why):
    ana, referee, name = table.ana, table.referee, CIRCUMSTANCES.name
    own = CIRCUMSTANCES.as_text().replace("hasty | -3", "hasty | -9")
    referee.posts("table", name, do="replace", text=own)
    monkeypatch.setitem(tables(), name, standard := change(CIRCUMSTANCES))
    ana.writes("/task climb pace=hasty")
    assert "2D-3" in ana.rolls[-1]
    assert "own no longer fits the rules" in words(referee.works_out(ana, "task", pace="hasty"))
    assert "Yours no longer fits" in words(referee.opens("rules"))
    page = referee.opens("table", name)
    assert why in words(page) and soup(page).select_one("main textarea").text.strip() == own
    mended = standard.as_text().replace("hasty | -3", "hasty | -9")
    assert why not in words(referee.posts("table", name, do="replace", text=mended))
    ana.writes("/task swim pace=hasty")
    assert "2D-9" in ana.rolls[-1]
    table.campaign.own_tables.update(text=own)
    referee.posts("table", name, do="replace", text="")
    assert not table.campaign.own_tables.exists()


def test_a_table_that_no_rule_uses_any_more_can_still_be_read(table):
    table.campaign.own_tables.create(name="omens", text="roll | result\n1 | a comet")
    assert "a comet" in words(table.referee.opens("rules"))


def test_forms_and_results_of_a_rule_that_has_changed_or_gone_say_so(table, monkeypatch):
    ana, referee = table.ana, table.referee
    ana.writes("I slip.\n/fall 3\n/bribe 500")
    referee.works_out(ana, "fall", metres=9)
    Draft.objects.all().delete()
    monkeypatch.delitem(procedures(), "fall")
    ana.character.rule_requests.filter(rule="bribe").update(arguments={"gift": "wine"})
    page = words(referee.opens("reply", ana.pk))
    assert "no longer has this rule" in page and "no longer takes “Gift: wine”" in page
    assert "no longer fits" in words(referee.posts("put-back", ana.character.workings.get().pk))


def test_an_applicants_sheet_that_no_longer_fits_can_be_copied_and_approved(table, monkeypatch, faces):
    table.referee.posts("joining", do="door", is_open="on")
    cy = Applicant("cy@example.org")
    faces += [5] * 999
    cy.applies("/generate terms=1\n/pick 1")
    candidate = Candidate.objects.get()
    monkeypatch.delitem(procedures(), "psionic-offer")
    with monkeypatch.context() as later:
        later.delitem(KINDS, "wounds")
        refused = approve(table, cy, candidate=candidate.pk)
    assert "choose no sheet" in words(refused)
    assert soup(refused).select_one(".notice pre").text == candidate.working.effects
    approve(table, cy, candidate=candidate.pk)
    assert table.campaign.characters.get(name="Cy").rule_requests.get().misfit
