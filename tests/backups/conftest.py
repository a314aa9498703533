from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from mailturns.actions.npc_sheets import roll_sheet
from tests.copies import played_once
from timelines.actions.maps import generate_subsector
from timelines.models import Letter, News, Npc


@pytest.fixture
@played_once
def played(table):
    """A campaign with some of everything, in which Bo must wait for Cy."""
    referee, ana, bo = table.referee, table.ana, table.bo
    cy = table.cy = table.seat("Cy")
    ana.writes("I ask about the zeppelin.\n/ooc Is it raining?\n/end\n/letter Bo\nCome quickly.")
    referee.posts("letter", Letter.objects.get().pk, do="pass", recipient=bo.pk, transit="1 week")
    referee.posts("news", do="record", text="The port burns.", character=cy.pk, transit="0")
    referee.posts("npcs", do="track", name="Hale")
    roll_sheet(Npc.objects.get(), by=referee.person)
    referee.posts("notes", do="note", text="Hale lies.", characters=ana.pk, is_thread="on")
    referee.posts("announce", do="announce", text="Happy Holiday.", key=uuid4())
    referee.sends(bo, "It comes.", "1 week", "Regina", letter=Letter.objects.get().pk)
    picture = SimpleUploadedFile("map.png", b"a map", "image/png")
    referee.sends(
        ana, "Ünder ☂.", "1 week", upload=picture, npc=Npc.objects.get().pk, news=News.objects.get().pk
    )
    table.meet(ana, bo)
    referee.sends(ana, "Half a year.", "6 months")
    referee.posts("pair", ana.pk, cy.pk, do="wave", because="Drama", together="on")
    referee.sends(ana, "Together.", "1 hour")
    bo.writes("I wait.")
    referee.sends(bo, "Not sent yet.", "1 day", do="save", way="1 hour", **{f"changes-{bo.pk}": "life -1"})
    return table


@pytest.fixture
def played_with_rules(played):
    table, referee, ana = played, played.referee, played.ana
    generate_subsector(table.campaign, "Reach", seed="1", by=referee.person)
    referee.posts("table", "library", do="replace", text="Hale | | A postmaster.")
    referee.changes(ana, "credits +9,999,999,999.99 a windfall", "secret Psi = 9")
    referee.works_out(ana, "new-ship", name="Tern", design="Free Trader")
    referee.works_out(ana, "fight", foes="Thug, life 99", rounds="1")
    ana.writes("I wait [[2D]].\n/fall 3")
    referee.submits(ana, referee.reply_form(ana), prose="Blows.", way="1 hour")
    referee.posts("joining", do="door", is_open="on", places=9)
    applied = table.campaign.applications.create(email="di@example.org").pk
    referee.posts("application", applied, do="rule", rule="classic-character")
    referee.posts("application", applied, do="write", text="Will this do?")
    assert ana.sheet.ship and ana.character.spans.filter(leg__isnull=False).exists()
    return table
