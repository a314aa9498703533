"""What a referee and a player see after a reply is withdrawn, or its draft discarded."""

from importlib import import_module
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.db.migrations.loader import MigrationLoader

from mailturns.actions.corrections import amend
from mailturns.actions.drafts import discard_draft, restore_draft
from mailturns.models import Draft, Reply, RuleRequest
from tests.copies import played_once
from tests.sectors import NEIGHBOURS, chart
from tests.table import soup, words
from timelines.models import Letter, Npc
from traveller.calendar import WEEK

AGAIN = "Put it in the draft again"
FIGHT = {"foes": "Thug, life 99", "range": "reach", "rounds": "1"}


@pytest.fixture
@played_once
def trader(table):
    chart(table, NEIGHBOURS, None, name="Reach")
    table.referee.changes(table.ana, "system = fast", "credits +MCr1")
    table.referee.works_out(table.ana, "new-ship", design="Free Trader", name="Tern", accounts="flat")
    send(table)
    return table.ana


def forms(table):
    """The fields of each form that waits on Ana's reply page."""
    links = soup(table.referee.opens("reply", table.ana.pk)).select("a[data-rule]")
    return [dict(parse_qsl(urlsplit(link["href"]).query)) for link in links]


def take_step(table, form):
    table.referee.works_out(table.ana, form["rule"], form=form)


def send(table, player=None, **fields):
    """Send the draft as the page shows it."""
    player = player or table.ana
    return table.referee.submits(player, table.referee.reply_form(player), **fields)


def withdraw(table):
    table.referee.posts("span", table.ana.span.pk, do="withdraw", confirmed="1")


def discard(table):
    discard_draft(draft := Draft.objects.get(), by=table.referee.person)
    return draft


def put_back(table):
    """Press the button of the newest result that has one."""
    button = soup(table.referee.opens("reply", table.ana.pk)).find(string=AGAIN)
    action = button.find_parent("form")["action"]
    return table.referee.browser.post(action, {"key": button.parent["value"]}, follow=True)


def test_a_fight_goes_back_a_round_and_forward_again_with_its_draft(table):
    table.referee.works_out(table.ana, "fight", **FIGHT)
    send(table)
    (second,) = forms(table)
    take_step(table, second)
    send(table)
    (third,) = forms(table)
    assert (second["arg-fought"], third["arg-fought"]) == ("1", "2")
    withdraw(table)
    assert forms(table) == [third]
    draft = discard(table)
    assert forms(table) == [second]
    restore_draft(draft, by=table.referee.person)
    assert forms(table) == [third]
    discard(table)
    put_back(table)
    assert forms(table) == [third]


@pytest.mark.parametrize("is_sent", [True, False])
def test_a_form_from_before_results_had_owners_still_works_and_then_gains_one(table, is_sent):
    table.referee.works_out(table.ana, "fight", **FIGHT)
    if is_sent:
        send(table)
    (second,) = forms(table)
    for owner in (*Draft.objects.all(), *Reply.objects.all()):
        owner.workings.clear()
    RuleRequest.stored.update(follows_result=False)
    assert forms(table) == [second]

    migration = import_module("mailturns.migrations.0006_results_of_earlier_replies")
    migration.find_owners(MigrationLoader(None).project_state().apps, None)
    assert forms(table) == [second]
    if is_sent:
        withdraw(table)
    discard(table)
    assert forms(table) == []


def test_two_results_of_one_step_are_not_put_in_one_draft(table):
    table.referee.works_out(table.ana, "fight", **FIGHT)
    send(table)
    (second,) = forms(table)
    take_step(table, second)
    discard(table)
    take_step(table, second)
    assert "another result of the same step" in words(put_back(table))
    assert Draft.objects.get().prose.count("The fight is not over") == 1 and len(forms(table)) == 1


def test_a_withdrawn_plunder_leaves_the_loot_aboard_the_victim(table, trader):
    table.referee.works_out(trader, "board", prey="Freighter, 100 tons of Textiles")
    send(table)
    offered = forms(table)
    take_step(table, next(form for form in offered if form["rule"] == "plunder"))
    send(table)
    assert trader.sheet.ship.cargo and forms(table) != offered
    withdraw(table)
    discard(table)
    assert not trader.sheet.ship.cargo and forms(table) == offered


def test_a_second_tabs_version_of_a_draft_keeps_its_next_step(table):
    referee, ana = table.referee, table.ana
    referee.works_out(ana, "fight", **FIGHT)
    first, tab = Draft.objects.get(), referee.reply_form(ana)
    referee.submits(ana, tab, do="save", time="1 hour")
    referee.submits(ana, tab, do="save", time="2 hours")
    discard_draft(first, by=referee.person)
    assert Draft.objects.get().time == "2 hours" and len(forms(table)) == 1


def test_the_forms_of_a_mail_in_doubt_go_with_its_draft(table):
    table.ana.writes("I climb.")
    table.referee.answers("You slip.\n/fall 3\n/tiem 1 day")
    send(table)
    assert [form["rule"] for form in forms(table)] == ["fall"]
    withdraw(table)
    discard(table)
    assert forms(table) == []


def test_a_ports_form_lapses_on_leaving_and_an_illness_does_not(table, trader, faces):
    referee = table.referee
    referee.works_out(trader, "buy-cargo")
    referee.works_out(trader, "disease")
    send(table)
    both = forms(table)
    assert [form["rule"] for form in both] == ["buy-cargo", "illness"]
    referee.sends(trader, time="1 hour", place="Regina, the docks")
    assert forms(table) == both
    referee.sends(trader, time="1 week", place="Efate")
    assert forms(table) == both[1:]
    withdraw(table)
    assert forms(table) == both
    send(table)
    away = trader.span
    referee.sends(trader, time="1 week", place="Regina")
    assert forms(table) == both[1:], "that port call is over"
    referee.posts("span", away.pk, do="amend", length="1 week", place="Regina", confirmed="1")
    assert forms(table) == both


def test_a_ports_form_lapses_if_its_own_reply_leaves(table, trader):
    table.referee.works_out(trader, "buy-cargo")
    table.referee.sends(trader, time="1 week", place="Efate")
    assert trader.now[1] == "Efate" and forms(table) == []
    table.referee.works_out(trader, "buy-cargo", world="Regina")
    table.referee.sends(trader, time="1 week", place="Regina")
    assert len(forms(table)) == 1, "it names the world where the reply ends"


def test_an_edited_result_is_not_put_in_again_and_a_deleted_one_is(table):
    referee, ana, changes = table.referee, table.ana, f"changes-{table.ana.pk}"
    referee.works_out(ana, "fall", metres="12")
    send(table, prose="A soft landing.", **{changes: "life -4"})
    withdraw(table)
    form = referee.reply_form(ana)
    assert AGAIN not in words(referee.posts("put-back", ana.character.workings.get().pk, key=form["key"]))
    assert referee.reply_form(ana)[changes] == "life -4"
    send(table, do="save", **{changes: ""})
    put_back(table)
    assert referee.reply_form(ana)[changes].startswith("life -12")


def test_a_result_whose_words_were_deleted_comes_back_without_its_time(table):
    table.referee.works_out(table.ana, "task", time="2 hours")
    send(table, do="save", prose="")
    put_back(table)
    assert Draft.objects.get().time == "2 hours" and "makes the attempt" in Draft.objects.get().prose


def test_withdrawn_upkeep_returns_as_the_tick_and_follows_the_time(table, trader):
    referee, cash = table.referee, trader.sheet.credits
    referee.sends(trader, time="9 weeks", **{f"changes-{trader.pk}": "credits -5 tea"})
    withdraw(table)
    form = referee.reply_form(trader)
    assert (form[f"changes-{trader.pk}"], form["charge"]) == ("credits -5 tea", [str(trader.pk)])
    send(table, time="1 day")
    assert (trader.sheet.credits, trader.sheet.ship.charged) == (cash - 5, 0)

    referee.sends(trader, time="9 weeks", charge=[])
    withdraw(table)
    assert "charge" not in referee.reply_form(trader), "it was put off"

    send(table)
    amend(trader.span, length=WEEK, by=referee.person)
    withdraw(table)
    send(table, time="9 weeks", do="save")
    assert "charge" not in referee.reply_form(trader), "it was put off, though none was due after a week"


def test_a_letter_written_after_a_withdrawn_reply_leaves_after_the_new_one(table):
    referee, ana, bo = table.referee, table.ana, table.bo
    referee.sends(ana, time="3 weeks")
    ana.writes("/letter Bo\nCome.")
    letter = Letter.objects.get()
    referee.posts("letter", letter.pk, do="pass", recipient=bo.pk, transit="1 week")
    assert "letter to Bo would wait" in words(referee.posts("span", ana.span.pk, do="withdraw"))
    withdraw(table)
    assert "a reply that you withdrew" in words(referee.opens("letter", letter.pk))
    assert "Leaves after Ana’s next reply" in words(referee.opens("letters"))
    assert "Deliver" not in words(referee.opens("outlook", bo.pk, time="1 week"))
    assert "a reply that you withdrew" in words(referee.sends(bo, time="1 week", letter=letter.pk))
    send(table, time="2 weeks")
    referee.sends(ana, time="1 day")
    assert Letter.objects.get().sent.ends == 2 * WEEK
    assert "Deliver" in words(referee.opens("outlook", bo.pk, time="1 week"))


def test_a_scenes_reply_withdrawn_after_parting_gives_each_a_draft_of_their_own(table):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy, together=True)
    own = {f"aside-{cy.pk}": "Psst.", f"changes-{cy.pk}": "credits +7", f"changes-{ana.pk}": "credits +1"}
    table.referee.sends(ana, "You rest.", "1 day", **own)
    cy.writes("/part")
    withdraw(table)
    assert "written for Ana & Cy together" in words(table.referee.opens("reply", cy.pk))
    for player in (ana, cy):
        send(table, player)
        assert player.last.startswith("You rest.") and player.now[0] == "002-1107"
    assert (ana.sheet.credits, cy.sheet.credits) == (1, 7) and "Psst." in cy.last and "Psst." not in ana.last


def test_an_npc_whom_the_referee_has_worked_on_outlives_the_reply_that_made_them(table):
    table.referee.sends(table.ana, **{f"changes-{table.ana.pk}": "npc Vex = A spy.\nnpc Hale = A clerk."})
    Npc.objects.filter(name="Vex").update(description="A double agent.")
    withdraw(table)
    assert list(Npc.objects.values_list("name", "description")) == [("Vex", "A double agent.")]


def test_a_correction_gives_health_and_cash(table):
    ana = table.ana
    table.referee.changes(
        ana, "system = fast", "trait str = 1", "trait dex = 2", "trait end = 1", "credits +50"
    )
    table.referee.sends(ana, time="1 day", **{f"changes-{ana.pk}": "life -4\ncredits -20"})
    withdraw(table)
    assert "is withdrawn" in ana.last and "Health:" not in ana.last and "Cash:  Cr50" in ana.last
    assert "you need not send it twice" in " ".join(ana.last.split())
