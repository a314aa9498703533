"""The words that a mailed answer shares with the editor: short checks, NPCs and snippets."""

import pytest

from campaign.actions import save_snippet
from mailturns.commands.lines import referees_call_on
from mailturns.models import Draft, Reply
from tests.table import words
from traveller.sheets import Sheet

SHEET = Sheet("classic", {"Dexterity": 9}, {"Pilot": 2, "Vacc Suit": 1, "Repair": 1})


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("/pilot", {"skill": "Pilot", "purpose": "Pilot"}),
        ("/task pilot", {"skill": "Pilot", "purpose": "Pilot"}),
        ("/dex easy", {"trait": "Dexterity", "difficulty": "easy", "purpose": "Dexterity"}),
        ("/vacc-suit patch it mod=1", {"skill": "Vacc Suit", "mod": "1", "purpose": "patch it"}),
        ("/task Vacc Suit 9+", {"skill": "Vacc Suit", "difficulty": "9+", "purpose": "Vacc Suit"}),
        (
            "/task Pilot dex difficult -1: land",
            {
                "skill": "Pilot",
                "trait": "Dexterity",
                "difficulty": "difficult",
                "mod": "-1",
                "purpose": "land",
            },
        ),
        ("/pilot end the spin", {"skill": "Pilot", "purpose": "end the spin"}),
        ("/secret streetwise", {"skill": "Streetwise", "purpose": "Streetwise"}),
        ("/task trade insults", {"purpose": "trade insults"}),
        ("/task Pilot skill=Vacc Suit", {"purpose": "Pilot", "skill": "Vacc Suit"}),
        ("/repair", {}),
    ],
)
def test_a_skill_or_trait_is_short_for_its_check(line, read):
    assert referees_call_on(line, SHEET).arguments == read


def test_a_mailed_answer_rolls_a_check_marks_an_npc_and_inserts_a_snippet(table, faces):
    npc = table.campaign.npcs.create(name="Vlen Backett", name_key="vlen backett")
    save_snippet(table.campaign, name="Docking", text="The clamps take hold.", by=table.referee.person)
    table.referee.changes(table.ana, "skill Pilot = 2")
    faces += [1, 3, 3, 3]
    table.ana.writes("I land.\n\n/task Pilot")
    table.referee.answers("/pilot\n\n/snippet docking\n\n/npc vlen backett waves.")
    assert table.ana.rolls == ["Pilot: 2D+2 (1, 3) = 6", "Pilot: 2D+2 (3, 3) = 8"]
    assert Reply.objects.get().prose.endswith("succeeds.\n\nThe clamps take hold.\n\nVlen Backett waves.")
    assert npc.appearances.count() == 1


@pytest.mark.parametrize(
    ("line", "why"),
    [("/npc Nobody", "not one of this campaign’s NPCs"), ("/snippet Sly", "cannot carry a directive")],
)
def test_an_answer_whose_npc_or_snippet_will_not_do_stays_a_draft(table, line, why):
    save_snippet(table.campaign, name="Sly", text="/note He lies.", by=table.referee.person)
    table.campaign.npcs.create(name="Vlen", name_key="vlen")
    table.ana.writes("I wait.")
    table.referee.answers(f"He comes.\n\n{line}")
    assert why in Draft.objects.get().warning and not Reply.objects.exists()


@pytest.mark.parametrize("prose", ["Later.\n/time 2 days", "He smiles. /note he lies", "Hm.\n/nte he lies"])
def test_the_desk_does_not_mail_a_directive_as_story(table, prose):
    assert "has not been carried out" in words(table.referee.sends(table.ana, prose))
    assert Draft.objects.get().prose == prose and not Reply.objects.exists()


def test_a_slash_in_prose_a_quote_or_backticks_is_mailed(table):
    prose = "Run and/or hide: https://example.org/time\n\n> /roll 2D\n\n`/time` is mine.\n\n/Softly/ now."
    table.referee.sends(table.ana, prose)
    assert Reply.objects.get().prose == prose
