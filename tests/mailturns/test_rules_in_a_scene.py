"""In a shared scene, any mailed rule or check can say whose it is."""

import pytest

from characters.tables import rumours_heard
from mailturns.actions.corrections import withdraw
from mailturns.actions.rules import put_back, take_out
from mailturns.writing import Writing


@pytest.fixture
def scene(table):
    ana, cy = table.ana, table.seat("Cy Vance", address="cy@example.org")
    table.referee.changes(cy, "system = classic", "trait Endurance = 9", "skill Falconry = 2")
    table.meet(ana, cy, together=True)
    ana.writes("We look about.")
    return ana, cy


def test_each_line_uses_the_sheet_of_the_one_it_names(table, scene):
    ana, cy = scene
    lines = ["A hawk.", "/falconry Cy: hard", "/secret falconry cy vance:", "/roll Cy: 1D luck", "/rumour"]
    lines += ["/secret rumour Cy:", "/reaction Note: the guard", "/change Cy: credits +5", "/time 1 day"]
    table.referee.answers("\n\n".join([*lines, "/due Cy: 1 day Feed it shared=yes"]))
    assert [one.rule for one in cy.character.workings.all()] == ["task", "task", "roll", "rumour", "due"]
    assert ana.character.workings.last().arguments == {"npc": "Note: the guard"}
    assert cy.character.workings.first().summary in " ".join(ana.last.split())
    assert "Feed it" in cy.last and "Feed it" not in ana.last and cy.sheet.credits == 5
    assert {name: len(its) for name, its in rumours_heard(table.campaign).items()} == {
        "Ana": 1,
        "Cy Vance": 2,
    }
    withdraw(ana.span, by=table.referee.person)
    assert not (rumours_heard(table.campaign) or cy.sheet.deadlines)


def test_a_rule_that_needs_a_sheet_is_not_given_one_by_guesswork(table, scene):
    ana, cy = scene
    table.referee.answers("The ledge gives way.\n\n/fall 3")
    assert "“/fall Ana: 3”" in table.referee.last and not table.campaign.workings.exists()
    table.referee.answers("Someone sits down.\n\n/patron Cy: Hale")
    table.referee.replies_to(
        table.referee.inbox[-1], "Someone sits down.\n\n/patron Cy: Hale\n\n/keep-patron Cy:"
    )
    assert "has a job for Cy Vance" in " ".join(ana.last.split())
    assert (len(ana.sheet.deadlines), len(cy.sheet.deadlines)) == (0, 1)


def test_the_editor_reads_the_same_lines(table, scene):
    ana, cy = scene
    for line, completed in {"/table Cy: Port en": "/table Cy: Port encounters", "/falconry Cy:": ""}.items():
        action = table.referee.posts("slash", ana.pk, line=line).json()["entries"][0]["action"]
        assert (action["line"], action["character"]) == (completed or line, cy.pk)


def test_a_result_that_was_told_to_all_is_put_back_for_all(table, scene):
    ana, referee = scene[0], table.referee
    referee.works_out(ana, "rumour", form={"to-all": "on"})
    draft = ana.turn.drafts.get()
    told = Writing.of(draft)
    take_out(draft, draft.workings.get(), by=referee.person)
    assert not Writing.of(draft).prose
    put_back(draft, draft.workings.get(), by=referee.person)
    assert Writing.of(draft) == told and len(told.changes) == 2
