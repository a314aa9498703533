"""NPCs have the sheets that characters have, which follow the order of their appearances."""

from uuid import uuid4

import pytest

from characters.rolling import open_rolls
from mailturns.actions.corrections import withdraw
from mailturns.actions.npc_sheets import edit_npc_sheet, paste_npc_sheet, roll_sheet
from mailturns.models import NpcChange
from mailturns.rules.npc_sheets import Life
from mailturns.rules.plays import play_for
from mailturns.writing import Seen, Writing
from tests.table import soup, words
from timelines.actions.npcs import track_npc
from traveller.effects import parse_effects
from traveller.errors import Refusal

HALE = "9A8765, Blade-2, blade, mesh"


def npc_called(table, name, sheet=""):
    npc = track_npc(table.campaign, name, by=table.referee.person)
    if sheet:
        paste_npc_sheet(npc, sheet, by=table.referee.person)
    return npc


def changes(table, player, *lines, time="", **fields):
    table.referee.sends(player, time=time, **{f"changes-{player.pk}": "\n".join(lines)}, **fields)


def as_met(player, name, writing=None):
    return play_for(player.character, writing or Writing()).npc(name).sheet


def test_a_rolled_npc_has_a_career_and_a_psionic_reaction(table):
    hale = npc_called(table, "Hale")
    roll_sheet(hale, "marine", by=table.referee.person)
    sheet = Life.of(hale).before(None)
    assert len(sheet.traits) == 6 and sheet.skills and sheet.fields["Career"]
    assert 2 <= int(sheet.secrets["Psionic reaction"]) <= 12
    logged = table.campaign.workings.get().rolls
    assert logged.last().total == int(sheet.secrets["Psionic reaction"]) and not logged.filter(secret=False)
    assert str(logged.first()) in words(table.referee.opens("npc", hale.pk))
    with pytest.raises(Refusal, match="has a sheet already"):
        roll_sheet(hale, by=table.referee.person)


def test_a_sheet_in_a_description_fights_and_its_wounds_go_with_the_reply(table):
    ana, hale = table.ana, npc_called(table, "Hale")
    hale.description = "Customs officer, FA8765, Blade-2. He carries a blade and wears mesh armour."
    hale.save()
    table.referee.changes(ana, "system = classic", "trait Dexterity = 7", "gear Rifle")
    table.referee.works_out(ana, "attack", faces="5 5 2 2 2", foes="Hale")
    account = ana.character.workings.last().referees_account
    assert "3D (2, 2, 2) = 6. Hale is lightly hurt, at 14 of 20" in account
    assert "read from their description" in account
    table.referee.submits(ana, table.referee.reply_form(ana))
    assert Life.of(hale).after(hale.appearances.get()).life == 14 and "of 20" not in ana.last

    edit_npc_sheet(hale, parse_effects("gear Rope"), hale.appearances.get(), by=table.referee.person)
    withdraw(ana.span, message="No.", by=table.referee.person)
    assert not hale.appearances.exists() and [str(one) for one in hale.changes.all()] == ["gear Rope +1"]
    assert table.referee.reply_form(ana)[f"changes-{ana.pk}"] == "for Hale: life -6"


def test_wounds_and_gear_follow_their_life_and_not_the_order_of_play(table):
    ana, cy, hale = table.ana, table.seat("Cy"), npc_called(table, "Hale", HALE)
    table.meet(ana, cy)
    changes(table, ana, "for Hale: life -9", "for Hale: gear blade -1", time="3 weeks")
    assert (as_met(ana, "Hale").life, list(as_met(ana, "Hale").gear)) == (6, ["mesh"])
    assert (as_met(cy, "Hale").life, list(as_met(cy, "Hale").gear)) == (15, ["blade", "mesh"])
    assert as_met(cy, "Hale", Writing(time="4 weeks")).life == 6
    # Nothing ties Bo's clock to theirs, so the referee chooses.
    earlier = Writing(sightings=frozenset({Seen(hale.pk, hale.appearances.get().pk, "", "")}))
    assert (as_met(table.bo, "Hale").life, as_met(table.bo, "Hale", earlier).life) == (6, 15)

    for line, why in (("gear blade -1", "Later in Hale’s life"), ("life -40", "dead before Ana sees them")):
        form = {"key": uuid4(), "stamp": cy.turn.stamp(), f"changes-{cy.pk}": f"for Hale: {line}"}
        assert why in words(table.referee.submits(cy, form, prose="A brawl."))
    cy.turn.drafts.all().delete()
    cy.writes("I punch him.")
    table.referee.answers("He reels.\n/npc Hale before=Ana\n/change Hale: life -2\n/time 1 day")
    assert [(one.span.character.name, Life.of(hale).after(one).life) for one in hale.appearances.all()] == [
        ("Cy", 13),
        ("Ana", 4),
    ]
    assert "15 of 15" in words(table.referee.opens("npc", hale.pk, at=0))
    # He goes wherever Ana can, however fast.
    changes(table, ana, "for Hale: life = full", time="2 days", place="Efate")
    assert Life.of(hale).after(hale.appearances.get(span=ana.span)).life == 15


def test_a_mail_rolls_an_npc_in_secret_fights_them_and_is_withdrawn_whole(table):
    ana = table.ana
    ana.writes("I wait.")
    table.referee.answers("A stranger swings.\n/npc-sheet Vex career=Army\n/attacked Vex")
    vex = table.campaign.npcs.get()
    first = Life.of(vex).after(None)
    assert first.upp and first.credits >= 0 and vex.appearances.count() == 1
    assert not open_rolls(ana.character).exists() and "Vex attacks" in ana.last
    assert first.upp not in ana.last and "sionic" not in ana.last
    withdraw(ana.span, message="No.", by=table.referee.person)
    assert not table.campaign.npcs.exists() and not NpcChange.objects.exists()
    table.referee.submits(ana, table.referee.reply_form(ana))
    assert Life.of(table.campaign.npcs.get()).after(None) == first


def test_a_psionic_reaction_is_rolled_once_for_everyone(table):
    ana, bo, referee, hale = table.ana, table.bo, table.referee, npc_called(table, "Hale")
    referee.works_out(ana, "psionic-reaction", faces="1 2", npc="Hale")
    referee.works_out(bo, "psionic-reaction", faces="6 6", npc="Hale")
    referee.submits(ana, referee.reply_form(ana), prose="He frowns.")
    assert "is 3 already" in words(referee.submits(bo, referee.reply_form(bo), prose="He smiles."))
    referee.works_out(cy := table.seat("Cy"), "psionic-reaction", npc="Hale")
    asked = cy.character.workings.last()
    assert "reaction 3. Hale would kill" in asked.referees_account and not asked.rolls.exists()
    assert not hale.appearances.exists()


def test_their_names_are_completed_in_rows_and_in_the_editor(table):
    npc_called(table, "Hale, the Elder", HALE)
    form = table.referee.opens("run-rule", table.ana.pk, rule="fight")
    assert soup(form).select('datalist option[value="Hale the Elder"]')
    for line in ("/fight Ha", "/fight 2 Thugs, club; Ha", "/hire Ha", "/change Ha"):
        found = table.referee.posts("slash", table.ana.pk, line=line).content.decode()
        assert f"{line[:-2]}Hale" in found.replace("for Hale", "Hale"), line
