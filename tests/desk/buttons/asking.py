"""The buttons that ask first: words that the question must hold, and how to come to each."""

from email.message import EmailMessage

from mailturns.actions.meetings import offer_meeting
from mailturns.actions.referees import add_referee, hand_over
from mailturns.actions.seats import remember_address
from mailturns.models import IncomingMail, MeetRequest
from mailturns.outbox.message import UNREADABLE_FILES
from mailturns.setup import save_setup
from tests.desk.buttons import scenes
from tests.desk.buttons.pressing import Visit
from tests.desk.buttons.scenes import desk, pair, preferences
from tests.sectors import TAB
from tests.table import Correspondent, deliver

ASKING = {}


def asks(button, says):
    def register(scene):
        ASKING[button] = scene, says
        return scene

    return register


def on_anas_page(**typed):
    return lambda table: desk(table, "character", table.ana.pk, **typed)


asks("characters/character: play", "Their player is told")(on_anas_page(state="dead"))
asks("characters/character: seat", "Whoever reads anna@example.org")(on_anas_page(player="anna@example.org"))
asks("characters/character: Replace it", "earlier mail are then held")(on_anas_page())
asks("characters/character: person", "They give up Ana")(on_anas_page())
asks("characters/character: tie", "becomes 100-1107 on the calendar")(on_anas_page(date="100-1107"))
asks("characters/character: delete", "their mail and their reply address")(on_anas_page())
asks("characters/characters: Fix the calendar", "cannot be undone")(lambda table: desk(table, "characters"))
asks("queue/announce: announce", "2 players")(lambda table: desk(table, "announce", text="No game in May."))
asks("rules/added_table: delete", "The Airlock")(lambda table: desk(table, "table", scenes.bars(table)))
asks("notes/note: delete", "Hale lies.")(lambda table: desk(table, "note", scenes.note(table).pk))
asks("notes/npc: delete", "A postmaster.")(lambda table: desk(table, "npc", scenes.npc(table).pk))
asks("map/sector: remove", "7 worlds")(lambda table: desk(table, "map-sector", scenes.sector(table).pk))
asks("player/preferences: leave", "keep the e-book first")(preferences)
asks("settings/settings: referee", "every secret")(
    lambda table: desk(table, "settings", address="di@example.org")
)


@asks("characters/span: amend", "would be Regina on 003-1107")
def amending(table):
    table.referee.sends(table.ana, time="1 day")
    return desk(table, "span", table.ana.span.pk, length="2 days")


@asks("characters/span: withdraw", "would return as a draft")
def withdrawing(table):
    table.referee.sends(table.ana, time="1 day")
    return desk(table, "span", table.ana.span.pk)


@asks("joining/application: reject", "cy@example.org is told")
def rejecting(table):
    return desk(table, "application", scenes.application(table).pk)


@asks("letters/news: delete", "The port burns.")
def deleting_news(table):
    table.referee.posts("news", do="record", text="The port burns.", character=table.ana.pk)
    return desk(table, "news")


@asks("map/world: remove", "A788899-C")
def removing_a_world(table):
    return desk(table, "map-world", scenes.sector(table).pk, "0101")


@asks("map/world: forget", "no longer find Rex")
def forgetting_a_former_name(table):
    sector = scenes.sector(table)
    table.referee.posts("map-world", sector.pk, "0101", do="save", name="Rex", uwp="A788899-C")
    return desk(table, "map-world", sector.pk, "0101")


@asks("map/sectors: upload", "differs from the map in 1 world")
def overwriting_worlds(table):
    scenes.sector(table)
    return desk(table, "map-sectors", name="Ladder", file=scenes.sector_file(TAB.replace("X56", "E56")))


@asks("reply/reply: Go on without", "must meet again")
def parting(table):
    table.meet(table.ana, table.seat("Cy"), together=True)
    return desk(table, "reply", table.ana.pk)


@asks("sheets/sheet: mend", "“omen Luck = thin” is replaced by “field Luck = fair”")
def mending_a_skipped_line(table):
    table.referee.changes(table.ana, "field Luck = thin")
    table.ana.character.changes.update(kind="omen")
    return desk(table, "sheet", table.ana.pk, line="field Luck = fair")


@asks("reply/results: Dismiss", "What is filled in")
def dismissing_a_form(table):
    table.ana.writes("I slip.\n/fall 3")
    return desk(table, "reply", table.ana.pk)


@asks("common/submission_mend: move", "Bo’s player can then read it")
def moving_a_submission(table):
    table.referee.posts("turn", table.ana.pk, do="remove", submission=scenes.entered(table, table.ana).pk)
    return desk(table, "reply", table.ana.pk, to=table.bo.pk)


@asks("meetings/pair: drop", "answers are lost")
def dropping_a_plan(table):
    offer_meeting(table.ana.character, table.bo.character, by=table.referee.person)
    return pair(table, table.ana, table.bo)


@asks("meetings/undo_meeting: undo", "Their shared scene ends")
def undoing_a_meeting(table):
    table.meet(table.ana, cy := table.seat("Cy"), together=True)
    return pair(table, table.ana, cy)


@asks("meetings/request: refuse", "no meeting for now")
def turning_a_wish_down(table):
    table.ana.writes("/meet Bo")
    return desk(table, "request", MeetRequest.objects.get().pk)


@asks("reply/matter: refuse", "no meeting for now")
def turning_a_wish_down_beside_the_draft(table):
    table.ana.writes("/meet Bo")
    return desk(table, "reply", table.ana.pk)


@asks("settings/settings: remove", "Only another referee can let you back in")
def stepping_down(table):
    add_referee(table.campaign, "di@example.org", by=table.referee.person)
    return desk(table, "settings")


@asks("home/home: accept", "Whoever asked you stops refereeing")
@asks("home/home: decline", "only if they ask again")
def answering_a_hand_over(table):
    hand_over(table.campaign, "heir@example.org", by=table.referee.person)
    return Visit(Correspondent("heir@example.org"), "/")


@asks("player/preferences: forget", "confirm it again")
def removing_an_address(table):
    remember_address(table.ana.character, "ana@example.net", by=table.ana.person)
    return preferences(table)


@asks("mail/mail: give-up", "ana@example.org will never get")
@asks("mail/mail: without-files", "without the files")
def a_failed_mail(table):
    scenes.failed_mail(table, UNREADABLE_FILES)
    return desk(table, "held")


@asks("mail/incoming: delete", "cafe@example.net is lost")
def deleting_a_mail(table):
    return Visit(table.referee, f"/mail/{scenes.held_mail(table).pk}/")


@asks("mail/incoming: pass", "Its referees can then read")
def passing_a_mail_on(table):
    message = EmailMessage()
    message["From"], message["To"] = "stranger@example.net", "game@xboat.localhost"
    message.set_content("Is this the game?")
    mail = deliver(message)
    IncomingMail.objects.update(state="held")
    return scenes.as_operator(table, f"/mail/{mail.pk}/")


@asks("setup/setup: forget", "give the password again")
def forgetting_the_mailbox(table):
    save_setup({"XBOAT_ADDRESS": "game@example.org", "EMAIL_URL": table.settings.EMAIL_URL})
    return scenes.as_operator(table, "/setup/")


@asks("bringing_in/source: undo", "It added Vera")
def undoing_an_import(table):
    scenes.veteran(table)
    return desk(table, "bring-in")


@asks("bringing_in/source: cancel", "copy of game.mbox is deleted")
def deleting_an_upload(table):
    scenes.old_mail_uploaded(table)
    return desk(table, "bring-in")


@asks("bringing_in/players: welcome", "vera@example.org")
def welcoming_veterans(table):
    scenes.veteran(table)
    return desk(table, "bring-in-players")


# The questions that promise a mail to a character's player.
TO_PLAYERS = [
    "characters/character: play",
    "characters/character: Replace it",
    "characters/character: delete",
    "characters/span: amend",
    "characters/span: withdraw",
    "meetings/pair: drop",
    "meetings/request: refuse",
    "meetings/undo_meeting: undo",
    "queue/announce: announce",
    "reply/matter: refuse",
    "reply/reply: Go on without",
]
# Those that promise one to somebody else, with what more must be typed for that.
TO_OTHERS = {
    "bringing_in/players: welcome": {},
    "characters/character: seat": {},
    "joining/application: reject": {},
    "settings/settings: referee": {"hand_over": "on"},
}
