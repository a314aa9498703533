"""The buttons that another button undoes.

A scene yields the visit on which the button is pressed, then the visit for its undo. With no second visit,
the undo is on the page that the button led to. `leaves` names the tables that may keep a trace.
"""

from collections.abc import Callable
from typing import NamedTuple

from mailturns.actions.drafts import save_draft
from mailturns.actions.held import accept_held
from mailturns.models import Question
from mailturns.writing import Writing
from tests.desk.buttons import scenes
from tests.desk.buttons.pressing import Visit
from tests.desk.buttons.scenes import desk, pair, preferences
from timelines.actions.letters import pass_on_letter

UNDO = "common/undo: Undo"


class Undo(NamedTuple):
    scene: Callable
    by: str
    leaves: set


UNDONE = {}


def undone(button, by, leaves=""):
    def register(scene):
        UNDONE[button] = Undo(scene, by, set(leaves.split()))
        return scene

    return register


def edits(button, visit, by=None, leaves=""):
    """For a form that shows what stands, so that saving the old values undoes it."""
    undone(button, by or button, leaves)(lambda table: iter([visit(table)]))


@undone("reply/result_buttons: take-out", "reply/result_buttons: key", leaves="Working")
def taking_a_result_out(table):
    table.referee.works_out(table.ana, "dash", metres="30")
    yield desk(table, "reply", table.ana.pk)


edits(
    "characters/character: rename", lambda table: desk(table, "character", table.ana.pk, name="Anna"), by=UNDO
)


def _rent(table, **typed):
    table.referee.changes(table.ana, "due Rent = 1 week into play, every 1 week: credits -5")
    return desk(table, "coming", **typed)


edits("characters/coming: set", lambda table: desk(table, "coming", what="Rent", when="1 week"), by=UNDO)
edits("characters/coming: put-off", lambda table: _rent(table, by="2 days"), by=UNDO)
for button in ("settle", "end", "share"):
    edits(f"characters/coming: {button}", _rent, by=UNDO)
edits("rules/table: replace", lambda table: desk(table, "table", "library", text="Hale | | A spy."), by=UNDO)
edits(
    "rules/added_table: change", lambda table: desk(table, "table", scenes.bars(table), text="Pub"), by=UNDO
)
edits("notes/note: note", lambda table: desk(table, "note", scenes.note(table).pk, text="Hale is honest."))
edits("notes/npc: describe", lambda table: desk(table, "npc", scenes.npc(table).pk, name="Dale"))
edits("settings/settings: campaign", lambda table: desk(table, "settings", name="The Reach", pace_days=3))
edits("settings/settings: players", lambda table: desk(table, "settings", welcome="Hello.", receipts="few"))
edits("settings/settings: rules", lambda table: desk(table, "settings", used=["Combat"]))
edits("settings/settings: mail", lambda table: desk(table, "settings", hears="digest"))
edits("settings/settings: absence", lambda table: desk(table, "settings", until="2999-01-01", note="At sea."))
edits("player/preferences: wishes", lambda table: preferences(table, standing_orders="Never bribe."))
edits("map/sector: change", lambda table: desk(table, "map-sector", scenes.sector(table).pk, position="3,3"))
edits(
    "map/world: save", lambda table: desk(table, "map-world", scenes.sector(table).pk, "0101", remarks="Hot")
)


@undone("map/sectors: ratings", by="map/sectors: ratings")
def changing_the_ratings(table):
    scenes.sector(table)
    yield desk(table, "map-sectors", mail=1)


@undone("joining/joining: door", by="joining/joining: door")
def opening_the_door(table):
    table.referee.posts("joining", do="door")
    yield desk(table, "joining", is_open="on")


@undone("sheets/sheet: change", by="sheets/sheet: change", leaves="Entry")
def changing_a_sheet(table):
    yield desk(table, "sheet", table.ana.pk, changes="credits +5")
    yield desk(table, "sheet", table.ana.pk, changes="credits -5")


@undone("sheets/edit: edit", by="sheets/edit: edit", leaves="Entry")
@undone("sheets/edit: more", by="sheets/edit: more", leaves="Entry")
def editing_a_sheet(table):
    url = table.referee.url("sheet", table.ana.pk) + "?edit"
    yield Visit(table.referee, url, {"credits": "5"})
    yield Visit(table.referee, url, {"credits": "0"})


@undone("characters/characters: add", by="characters/character: delete")
def adding_a_character(table):
    yield desk(table, "characters", name="Cy", player="cy@example.org", at="Yori")
    yield desk(table, "character", table.campaign.characters.get(name="Cy").pk)


@undone("joining/application: approve", by="characters/character: delete", leaves="Candidate")
def approving(table):
    yield desk(table, "application", scenes.application(table, "/generate").pk, name="Cy", at="Yori")
    yield desk(table, "character", table.campaign.characters.get(name="Cy").pk)


@undone("reply/sidebar: enter", by=UNDO, leaves="Submission")
def entering_a_turn(table):
    yield desk(table, "reply", table.ana.pk, text="I draw my cutlass.")


@undone("common/submission_mend: remove", by=UNDO)
def removing_a_submission(table):
    table.ana.writes("I draw my cutlass.")
    yield desk(table, "reply", table.ana.pk)


@undone("common/submission_mend: talk", by="common/make_a_turn: make-turn")
def making_a_mail_table_talk(table):
    table.ana.writes("Thanks!")
    yield desk(table, "reply", table.ana.pk)


@undone("queue/queue: talk", by=UNDO)
def making_it_table_talk_in_the_queue(table):
    table.ana.writes("Thanks!")
    yield desk(table, "queue")


@undone("queue/waiting: dismiss", by=UNDO)
def dismissing_table_talk(table):
    table.referee.posts("turn", table.ana.pk, do="talk", submission=scenes.entered(table, table.ana).pk)
    yield desk(table, "queue")


@undone("characters/reword: reword", by="characters/reword: put-back", leaves="ReplyVersion")
def correcting_a_replys_words(table):
    table.referee.sends(table.ana)
    yield desk(table, "reword", table.ana.span.part.pk, prose="The story stops.")


@undone("player/story: turn", by="player/story: turn", leaves="Submission IncomingMail Original")
def taking_a_turn_on_the_page(table):
    yield Visit(table.ana, f"/story/{table.ana.pk}/", {"text": "I wait.\n/letter Bo\nCome."})
    yield Visit(table.ana, f"/story/{table.ana.pk}/", {"text": "/withdraw"})


@undone("reply/form: send", by="queue/leaving: take-back")
@undone("reply/form: next", by="queue/leaving: take-back")
def sending(table):
    table.referee.sends(table.ana, "The liner is late.", do="save")
    table.settings.XBOAT_SEND_DELAY = 30
    yield desk(table, "reply", table.ana.pk)


@undone("reply/form: discard", by=UNDO)
def discarding_the_draft(table):
    table.referee.sends(table.ana, "The liner is late.", do="save")
    yield desk(table, "reply", table.ana.pk)


@undone("reply/reply: discard", by="reply/later: restore")
def discarding_another_draft(table):
    for prose in ("The liner is late.", "The liner is lost."):
        save_draft(table.ana.character, Writing(prose), stamp=table.ana.turn.stamp(), by=table.referee.person)
    other = table.ana.turn.drafts.first()
    yield desk(table, "reply", table.ana.pk, version=other.version)


@undone("reply/later: snooze", by="reply/later: snooze")
def snoozing(table):
    table.ana.writes("I wait.")
    yield desk(table, "reply", table.ana.pk)
    yield desk(table, "reply", table.ana.pk, snooze=0)


@undone("queue/question: answer", by=UNDO)
def closing_a_question_with_no_answer(table):
    table.ana.writes("/ooc Is it raining?")
    yield desk(table, "question", Question.objects.get().pk)


@undone("rules/added_tables: add", by="rules/added_table: delete")
def adding_a_table(table):
    yield desk(table, "added-tables", title="Bars", text="Pub")
    yield desk(table, "table", "added-bars")


@undone("notes/notes: note", by="notes/note: delete")
def keeping_a_note(table):
    yield desk(table, "notes", text="Hale lies.")
    yield desk(table, "note", table.campaign.notes.get().pk)


@undone("notes/quick_note: note", by="notes/note: delete")
def keeping_a_quick_note(table):
    yield desk(table, "character", table.ana.pk, text="Hale lies.")
    yield desk(table, "note", table.campaign.notes.get().pk)


@undone("notes/note_card: close", by=UNDO)
def closing_a_thread(table):
    scenes.note(table, is_thread="on")
    yield desk(table, "notes")


@undone("notes/note: close", by="notes/note: reopen")
def closing_a_thread_on_its_page(table):
    yield (visit := desk(table, "note", scenes.note(table, is_thread="on").pk))
    yield visit


@undone("notes/npcs: track", by="notes/npc: delete")
def adding_an_npc(table):
    yield desk(table, "npcs", name="Hale")


@undone("notes/npc_sheet: paste", by=UNDO, leaves="Working Roll")
def pasting_an_npcs_sheet(table):
    yield desk(table, "npc", scenes.npc(table).pk, text="9A8765 Blade-2")


@undone("notes/npc_sheet: roll", by=UNDO, leaves="Working Roll")
def rolling_an_npcs_sheet(table):
    yield desk(table, "npc", scenes.npc(table).pk)


@undone("notes/npc_sheet: keep", by=UNDO, leaves="Working Roll")
def keeping_a_described_sheet(table):
    hale = table.campaign.npcs.create(name="Hale", name_key="hale", description="9A8765 Blade-2")
    yield desk(table, "npc", hale.pk)


@undone("letters/news: record", by="letters/news: delete")
def recording_news(table):
    yield desk(table, "news", text="The port burns.", character=table.ana.pk)


@undone("settings/settings: snippet", by=UNDO)
@undone("settings/settings: forget", by=UNDO)
def replacing_or_deleting_a_snippet(table):
    table.referee.posts("settings", do="snippet", name="Docking", text='The "clamps"\r\ntake <hold>.')
    yield desk(table, "settings", name="Docking", text="Clang.")


@undone("player/preferences: add", by="player/preferences: forget")
def adding_an_address(table):
    yield preferences(table, address="ana@example.net")


@undone("letters/letter: pass", by="letters/letter: aside")
def passing_a_letter_on(table):
    table.ana.writes("/letter Bo\nCome quickly.")
    table.referee.posts("letter", letter := table.campaign.letters.get().pk, do="aside")
    yield desk(table, "letter", letter, transit="1 week")
    yield desk(table, "letter", letter)


@undone("letters/letter: aside", by="letters/letter: pass")
def setting_a_letter_aside(table):
    table.ana.writes("/letter Bo\nCome quickly.")
    pass_on_letter(letter := table.campaign.letters.get(), table.bo.character, 0, by=table.referee.person)
    yield desk(table, "letter", letter.pk)
    yield desk(table, "letter", letter.pk, transit="0")


@undone("meetings/pair: meet", by=UNDO)
def meeting(table):
    yield pair(table, table.ana, table.seat("Cy"))


@undone("meetings/pair: wait", by=UNDO, leaves="Amendment")
def waiting_and_meeting(table):
    table.meet(table.ana, cy := table.seat("Cy"))
    table.referee.sends(table.ana, time="1 hour")
    table.referee.sends(cy, time="3 hours")
    yield pair(table, table.ana, cy)


@undone("meetings/pair: wave", by="meetings/undo_meeting: undo")
def meeting_anyway(table):
    yield pair(table, table.ana, table.bo, because="By radio.")


@undone("meetings/pair: join", by="reply/reply: Go on without", leaves="Turn")
def staying_together(table):
    table.meet(table.ana, cy := table.seat("Cy"))
    yield pair(table, table.ana, cy)
    yield desk(table, "reply", cy.pk)


@undone("meetings/pair: plan", by="meetings/pair: drop", leaves="Wish")
@undone("meetings/pair: offer", by="meetings/pair: drop", leaves="Wish")
def planning(table):
    yield pair(table, table.ana, table.bo)


@undone("meetings/request: offer", by="meetings/pair: drop", leaves="Wish MeetRequest")
def putting_a_wish_to_the_other(table):
    table.ana.writes("/meet Bo")
    yield desk(table, "request", table.ana.character.meet_requests.get().pk)


@undone("meetings/agree: agree", by="meetings/pair: drop", leaves="Wish MeetRequest")
def offering_a_meeting_from_the_queue(table):
    cy = table.seat("Cy")
    table.ana.writes("/meet Cy")
    yield desk(table, "queue")
    yield pair(table, table.ana, cy)


@undone("reply/matter: agree", by="meetings/pair: drop", leaves="Wish MeetRequest")
def offering_a_meeting_beside_the_draft(table):
    cy = table.seat("Cy")
    table.ana.writes("/meet Cy")
    yield desk(table, "reply", table.ana.pk)
    yield pair(table, table.ana, cy)


@undone("reply/matter: offer", by="meetings/pair: drop", leaves="Wish MeetRequest")
def offering_a_later_meeting_beside_the_draft(table):
    table.ana.writes("/meet Bo")
    yield desk(table, "reply", table.ana.pk)
    yield pair(table, table.ana, table.bo)


@undone("reply/matter: dismiss", by=UNDO)
def dismissing_a_question_beside_the_draft(table):
    table.ana.writes("/ooc Is it raining?")
    yield desk(table, "reply", table.ana.pk, text="")


@undone("mail/incoming: discard", by="mail/incoming: replay")
def discarding_a_mail(table):
    yield (visit := Visit(table.referee, f"/mail/{scenes.held_mail(table).pk}/"))
    yield visit


FILED = "IncomingMail Submission KnownSender"


@undone("mail/incoming: accept", by="common/submission_mend: remove", leaves=FILED)
@undone("mail/incoming: give", by="common/submission_mend: remove", leaves=FILED)
def filing_a_held_mail(table):
    yield Visit(table.referee, f"/mail/{scenes.held_mail(table).pk}/")
    yield desk(table, "reply", table.ana.pk)


@undone("mail/stopped_row: accept", by="common/submission_mend: remove", leaves=FILED)
def accepting_from_the_tray(table):
    scenes.held_mail(table)
    yield desk(table, "held")
    yield desk(table, "reply", table.ana.pk)


@undone("mail/accepted: unaccept", by=UNDO)
def forgetting_an_accepted_address(table):
    accept_held(scenes.held_mail(table), by=table.referee.person)
    yield desk(table, "character", table.ana.pk)


@undone("map/sectors: generate", by="map/sector: remove")
def generating_a_sector(table):
    yield desk(table, "map-sectors", sector_name="Reach")
    yield desk(table, "map-sector", table.campaign.sectors.get().pk)


@undone("map/sectors: tie", by="map/world: forget")
def tying_a_place(table):
    sector = scenes.sector(table)
    table.seat("Cy", at="Haven")
    yield desk(table, "map-sectors", world="Dry Gulch")
    yield desk(table, "map-world", sector.pk, "0103")
