"""Money that moves, on the reply page and by mail."""

import re

from django.urls import reverse

from characters.rolling import Call
from mailturns.actions.corrections import withdraw
from mailturns.actions.rules import run_into_draft, take_out
from mailturns.writing import Writing
from tests.desk.test_secrets import players_pages, readable
from tests.letters import whole
from tests.table import words
from traveller.catalogue import procedures

LINE, WARNING = "gear Cloth armour +1 Cr250", "names a price, but takes no cash"


def test_a_priced_gear_line_warns_wherever_it_is_typed_and_still_takes_nothing(table):
    ana, referee = table.ana, table.referee
    assert WARNING in words(referee.opens("outlook", ana.pk, **{f"changes-{ana.pk}": LINE}))
    assert WARNING in words(referee.posts("sheet", ana.pk, do="change", changes=LINE, seen=0, ask=""))
    ana.writes("I shop.")
    referee.answers(answer := f"It fits.\n\n/change {LINE}")
    assert WARNING in referee.last and not ana.sheet.gear
    referee.replies_to(referee.mails("notice")[-1], answer)
    assert (ana.sheet.gear, ana.sheet.credits) == ({"Cloth armour": 1}, 0)


def test_a_players_purchase_fills_in_the_form_and_gives_nothing_away(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, "credits +2000")
    ana.writes("I shop.\n\n/buy 2 Medkit Cr900\n\n/pay Bo Cr5\n\n/pay Zed Cr5")
    assert ana.character.rule_requests.first().arguments == {
        "item": "Medkit",
        "number": "2",
        "price": "Cr900",
    }
    # Bo is a character elsewhere and Zed is nobody, and the receipt has one line for both.
    assert re.findall(r"/pay [a-z][^.]*", ana.last) == ["/pay is with the referee, who will work it out"]
    assert not ana.sheet.gear
    referee.answers("Done.\n\n/buy 2 Medkit Cr900\n\n/pay Bo Cr5")
    assert "Bo is not with Ana" in referee.last
    referee.answers("Done.\n\n/buy Medkit Cr900")
    assert (ana.sheet.gear, ana.sheet.credits) == ({"Medkit": 1}, 1100)


def test_a_warning_holds_a_deal_once_and_a_bystander_needs_no_sheet(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, "credits +2000")
    ana.writes("I shop.")
    referee.answers(answer := "Done.\n/buy Revolver Cr100 world=A788899-9\n/pay the barman Cr20")
    assert "send the same answer again" in referee.last and not ana.sheet.gear
    referee.answers(answer)
    assert ana.sheet.credits == 1880 and "Ana pays the barman Cr20." in ana.last


def test_a_payment_and_a_wage_change_both_sheets_and_are_undone_as_one(table):
    ana, bo, referee = table.ana, table.bo, table.referee
    referee.changes(bo, "credits +20000", "gear Cutlass +1")
    referee.sends(ana, time="10 days", place="Efate")
    table.meet(ana, bo, together=True)
    ana.writes("I sign.")
    rules = "/pay Bo: Ana Cr500 for the ale\n\n/give Bo: Cutlass to Ana\n\n/wage Ana: pilot from Bo"
    referee.answers(f"A deal.\n\n{rules}\n\n/time 8 weeks")
    assert (ana.sheet.credits, bo.sheet.credits) == (12_500, 7500)
    assert (ana.sheet.gear, bo.sheet.gear) == ({"Cutlass": 1}, {})
    assert all("Bo pays Ana Cr500 for the ale." in one.last for one in (ana, bo))
    ended = {f"changes-{ana.pk}": "due Wage from Bo = settled\ncredits -5 to Bo"}
    warned = words(referee.opens("outlook", ana.pk, **ended))
    assert "changes on Ana’s sheet only" in warned and "changes only Ana’s sheet" in warned

    withdraw(ana.span, by=referee.person)
    assert (ana.sheet.credits, bo.sheet.credits, ana.sheet.deadlines, bo.sheet.deadlines) == (
        0,
        20_000,
        (),
        (),
    )
    draft = ana.turn.drafts.get()
    before = Writing.of(draft)
    run_into_draft(draft, bo.character, Call(procedures()["pay"], {"amount": "7"}), by=referee.person)
    assert Writing.of(draft).asides == dict.fromkeys([ana.pk, bo.pk], "Bo pays Ana Cr7.")
    take_out(draft, draft.workings.last(), by=referee.person)
    assert Writing.of(draft) == before


def test_the_editor_completes_items_and_people_for_whoever_can_act(table):
    ana, cy, referee = table.ana, table.seat("Cy"), table.referee
    referee.changes(cy, "credits +2000", "gear Cutlass +1")
    table.meet(ana, cy, together=True)
    for line, completed in {
        "/buy 2 Medk": "/buy 2 Medkit",
        "/sell Cut": "/sell Cutlass",
        "/pay Cr5 to An": "/pay Cr5 to Ana",
        "/pay Ana Cr5 for this: ale": "/pay Ana Cr5 for this: ale",
        "/give Cy: Cut": "/give Cy: Cutlass",
    }.items():
        action = referee.posts("slash", ana.pk, line=line).json()["entries"][0]["action"]
        assert (action["line"], action["character"]) == (completed, cy.pk)


def test_a_wage_and_a_refused_payment_tell_a_player_nothing_of_the_other(table):
    ana, cy, referee = table.ana, table.seat("Cy"), table.referee
    referee.changes(cy, "credits +987,654", "gear Sekrit +1")
    referee.sends(cy, time="333 years", place="Regina")
    table.meet(ana, cy, together=True)
    ana.writes("I sign.\n\n/pay Cy Cr5\n\n/give Sekret to Cy\n\n/wage pilot from Cy")
    referee.answers("No.\n\n/pay Cy: Ana MCr5")
    assert "987,654" in referee.last
    referee.answers("A deal.\n\n/pay Cy: Ana Cr54\n\n/wage Ana: pilot from Cy\n\n/time 4 weeks")
    ana.writes("/sheet\n/status\n/rolls")
    pages = [ana.browser.get(reverse(name, args=[ana.pk]), {"show": "changes"}) for name in players_pages()]
    got = "\n".join([*map(whole, ana.inbox), *(readable(page.content) for page in pages)])
    assert "Wage from Cy" in got and cy.sheet.credits == 981_600
    secrets = ("987,6", "981,6", "Sekrit", "-1438", "-1439", "Wage for")
    assert [secret for secret in secrets if secret in got] == []
