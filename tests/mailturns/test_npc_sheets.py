"""NPCs have the sheets that characters have, which follow the order of their appearances."""

import pytest

from mailturns.actions.npc_sheets import roll_sheet
from mailturns.rules.npc_sheets import Life
from timelines.actions.npcs import track_npc
from traveller.errors import Refusal


def npc_called(table, name):
    return track_npc(table.campaign, name, by=table.referee.person)


def test_a_rolled_npc_has_a_career_and_a_psionic_reaction(table):
    hale = npc_called(table, "Hale")
    roll_sheet(hale, "marine", by=table.referee.person)
    sheet = Life.of(hale).before(None)
    assert len(sheet.traits) == 6 and sheet.skills and sheet.fields["Career"]
    assert 2 <= int(sheet.secrets["Psionic reaction"]) <= 12
    with pytest.raises(Refusal, match="has a sheet already"):
        roll_sheet(hale, by=table.referee.person)
