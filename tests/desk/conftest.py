import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.signin import CONSOLE_LIFE, new_link
from characters.actions import add_note
from desk import urls
from mailturns.models import Draft, MeetRequest, OptOut, Question
from tests.desk.buttons import scenes
from tests.past import bring_in
from timelines.actions.maps import generate_subsector
from timelines.actions.npcs import track_npc
from timelines.actions.plans import plan_meeting


@pytest.fixture
def every_url(table, settings, tmp_path):
    """The arguments of each page within a campaign, and of each other page. They name things that exist."""
    ana, bo = table.ana, table.bo
    table.referee.changes(ana, "system = fast", "trait End = 2", "credits +5", "ship Tern = 100 tons, jump 2")
    table.referee.posts("joining", do="door", is_open="on")
    mail = ana.writes("Hi [[2D]].\n/fall 3\n/meet Bo\n/ooc Why?\n/end\n/letter Bo\nDear Bo")
    settings.EMAIL_URL = ""
    table.referee.sends(ana, upload=SimpleUploadedFile("map.txt", b"x"))
    table.referee.sends(ana, do="save")
    draft, practice = Draft.objects.get().key, table.campaign.outgoing.latest("id").pk
    bring_in(table, bo.character, "p1 r2")
    settings.XBOAT_HOME = tmp_path
    scenes.old_mail_previewed(table)
    vera = scenes.veteran(table)
    sector = generate_subsector(table.campaign, "Reach", by=table.referee.person).sector
    in_campaign = {
        **{pattern.name: [] for pattern in urls.campaign_pages if not pattern.pattern.converters},
        **{
            name: [ana.pk]
            for name in (
                "character",
                "part",
                "reply",
                "outlook",
                "earlier-turns",
                "replace-token",
                "turn",
                "erase-player",
                "sheet",
                "paste-sheet",
                "odds",
                "run-rule",
                "slash",
            )
        },
        "bring-in-character": [vera.pk],
        "bring-in-sheet": [vera.pk],
        "bring-in-welcome": [vera.pk],
        "put-back": [ana.character.workings.create(campaign=table.campaign, rule="roll").pk],
        "table": ["library"],
        "dismiss-rule": [ana.character.rule_requests.create(rule="fall").pk],
        "application": [table.campaign.applications.create(email="cy@example.org").pk],
        "draft": [draft],
        "preview": [draft, ana.pk],
        "past-turn": [bo.character.parts.get(is_past=True).pk],
        "reword": [ana.span.part.pk],
        "span": [ana.span.pk],
        "pair": [ana.pk, bo.pk],
        "plan": [plan_meeting(ana.character, bo.character, by=table.referee.person).pk],
        "request": [MeetRequest.objects.get().pk],
        "letter": [table.campaign.letters.get().pk],
        "question": [Question.objects.get().pk],
        "npc": [track_npc(table.campaign, "Hale", by=table.referee.person).pk],
        "note": [add_note([ana.character], "Hm.", by=table.referee.person).pk],
        "map-sector": [sector.pk],
        "map-world": [sector.pk, "0101"],
        "outgoing": [practice],
        "practice-mail": [practice],
        "practice-html": [practice],
    }
    elsewhere = {
        **{pattern.name: [] for pattern in urls.urlpatterns[:-1] if not pattern.pattern.converters},
        **{
            pattern.name: [ana.pk]
            for pattern in urls.urlpatterns
            if str(pattern.pattern).startswith("story/")
        },
        "incoming": [mail.pk],
        "original": [mail.pk],
        "attachment": [table.campaign.attachments.get().pk],
        "signin-link": [new_link(ana.person, CONSOLE_LIFE)],
        "unsubscribe": [
            OptOut.objects.create(campaign=table.campaign, person=ana.person, character=ana.character).value
        ],
        "join": ["marches"],
    }
    assert set(in_campaign) == {pattern.name for pattern in urls.campaign_pages}
    assert set(elsewhere) == {pattern.name for pattern in urls.urlpatterns[:-1]}
    return in_campaign, elsewhere
