"""What the editor's `/` search finds."""

import pytest

from campaign.models import Note
from desk.slash.everyday import EVERYDAY_WORDS
from mailturns.actions.scenes import join_scene
from tests.copies import played_once
from tests.sectors import NEIGHBOURS, chart
from traveller.catalogue import procedures

SHEET = ("system = classic", "trait dex = 9", "skill Pilot = 2", "gear Cutlass +1", "credits +500")


@pytest.fixture
@played_once
def ana(table):
    chart(table, NEIGHBOURS, None, name="Reach")
    table.referee.changes(table.ana, *SHEET)
    return table.ana


def asked(table, line, **fields):
    return table.referee.posts("slash", table.ana.pk, line=line, **fields).json()


def lines(table, line, **fields):
    return [entry["line"].strip() for entry in asked(table, line, **fields)["entries"]]


def first(table, line, **fields):
    return asked(table, line, **fields)["entries"][0]


def test_the_first_entry_is_what_the_words_mean(table, ana):
    table.campaign.npcs.create(name="Vlen Backett", name_key="vlen backett")
    table.campaign.snippets.create(name="Docking", text="The clamps take hold.")
    meant = {
        "/pil": "/task Pilot",
        "/task Pi": "/task Pilot",
        "/brawl": "/fight",
        "/money": "/change credits",
        "/back": "/npc Vlen Backett",
        "/dock": "/snippet Docking",
        "/efa": "/at Efate",
        "/at Efate, the bar": "/at Efate, the bar",
        "/passage Ef": "/passage Efate",
        "/time 2": "/time 2 days",
        "/change gear Cut": "/change gear Cutlass",
        "/attack weapon=cut": "/attack weapon=Cutlass",
        "/secret pil": "/secret task Pilot",
        "/secret d66": "/secret roll d66",
    }
    assert {typed: lines(table, typed)[0] for typed in meant} == meant
    assert lines(table, "/at ")[:2] == ["/at Efate", "/at Yori"]
    assert set(EVERYDAY_WORDS) <= set(procedures())


def test_a_check_shows_its_odds_as_of_the_draft_and_rolls_nothing(table, ana):
    check = first(table, "/pilot")
    assert (check["title"], check["tag"]) == ("Pilot-2 check, average", "72% chance")
    assert first(table, "/pilot difficult")["tag"] == "42% chance"
    assert first(table, "/pilot", **{f"changes-{ana.pk}": "skill Pilot +1"})["tag"] == "83% chance"
    assert first(table, "/pilot", time="nonsense")["tag"] == "72% chance"
    assert ana.rolls == []


def test_a_line_is_run_opened_or_refused(table, ana):
    assert first(table, "/fall 3")["action"] == {"do": "run", "line": "/fall 3", "character": ana.pk}
    opened = first(table, "/fall gravity=2")["action"]
    assert (opened["do"], opened["given"]) == ("form", {"gravity": "2"})
    assert first(table, "/time 2 days", time="3 hours")["action"]["text"] == "2 days 3 hours"
    refused = {
        "/time soon": "not a length of time",
        "/change gear Rope -1": "The sheet has no Rope",
        "/tsak climb": "Did you mean /task?",
        "/at Efate /note he lies": "not at the start of a line",
        "/secret " + "secret " * 1000: "is not a roll",
        "/note " + "x" * 10_000: "10,000 characters at most",
    }
    for line, why in refused.items():
        assert why in asked(table, line)["refusal"]


def test_only_fitting_rules_are_listed_and_any_that_is_on_runs_by_its_name(table, ana):
    assert not {"/raid", "/gurps-check", "/jump"} & set(lines(table, "/"))
    assert first(table, "/gurps-tl 9")["action"]["do"] == "run"
    table.referee.works_out(ana, "new-ship", design="Free Trader", name="Tern")
    table.referee.submits(ana, table.referee.reply_form(ana))
    assert "/raid" in lines(table, "/")
    table.referee.posts("settings", do="rules", used=["Travel"])
    assert "/raid" not in lines(table, "/") + lines(table, "/pirate")
    assert "switched off" in asked(table, "/raid")["refusal"]


def test_waiting_forms_and_recent_rules_come_first(table, ana):
    table.referee.works_out(ana, "fall", metres="1")
    table.referee.works_out(ana, "task", skill="Pilot")
    ana.writes("/passage Efate")
    assert lines(table, "/")[:4] == ["/passage", "/task Pilot", "/fall", "/time"]
    assert "answering=" in first(table, "/passage")["action"]["query"]


def test_in_a_scene_an_entry_says_whose_it_is(table, ana):
    cy = table.seat("Cy")
    table.referee.changes(cy, "skill Pilot = 3")
    table.meet(ana, cy)
    join_scene(cy.character, ana.character, by=table.referee.person)
    assert first(table, "/pilot")["title"] == "Cy: Pilot-3 check, average"
    assert first(table, "/pilot", **{"for": ana.pk})["action"]["character"] == ana.pk
    assert lines(table, "/change credits +5") == ["/change Ana: credits +5", "/change Cy: credits +5"]
    assert first(table, "/change cy: credits +5")["action"]["field"] == f"changes-{cy.pk}"


def test_a_note_is_kept_once(table):
    for _ in range(2):
        asked(table, "", note="He lies.")
    assert [one.name for one in Note.objects.get(text="He lies.").characters.all()] == ["Ana"]
