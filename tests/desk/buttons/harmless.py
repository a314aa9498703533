"""The buttons that need no guard, in groups by the reason.

Most are pressed: a scene gives the visit, and `changes` names all that the button may change.
"""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from mailturns.actions.drafts import save_draft
from mailturns.actions.referees import hand_over
from mailturns.actions.seats import answer_question, remember_address
from mailturns.models import KnownSender, OptOut, OutgoingMail, Question
from mailturns.writing import Writing
from tests.desk.buttons import scenes
from tests.desk.buttons.pressing import Visit, press
from tests.desk.buttons.scenes import desk, pair, preferences
from timelines.actions.plans import plan_meeting
from traveller.places import parse_place

HARMLESS = {}


def harmless(button, changes=""):
    def register(scene):
        HARMLESS[button] = scene, set(changes.split())
        return scene

    return register


def signed_out(table, url, **typed):
    table.outsider.browser = Client()
    return Visit(table.outsider, url, typed)


def chronicle(*events):
    return SimpleUploadedFile("more.csv", "\n".join(["event,who,with,time,place", *events]).encode())


# These only show something, or sign out.

harmless("map/sector: hex")(lambda table: desk(table, "map-sector", scenes.sector(table).pk, hex="0102"))
harmless("chart/chronicle: Preview")(
    lambda table: desk(table, "chronicle", file=chronicle("pass,Ana,,1 day,"))
)
harmless("pasting/form: paste")(lambda table: desk(table, "paste-sheet", table.ana.pk, text="UPP 777777"))
harmless("joining/application: reread")(
    lambda table: desk(table, "application", scenes.application(table).pk, sheet="UPP 777777")
)
harmless("rules/added_tables: preview")(lambda table: desk(table, "added-tables", title="Bars", text="Pub"))
harmless("rules/added_table: preview")(lambda table: desk(table, "table", scenes.bars(table), text="Pub"))
harmless("base: Sign out")(lambda table: desk(table, "queue"))


# These change only the old mail that waits to be brought in.

harmless("bringing_in/source: upload", "uploads")(
    lambda table: desk(table, "bring-in", files=scenes.old_mail())
)


@harmless("bringing_in/who: find")
@harmless("bringing_in/who: preview")
def saying_who_is_who(table):
    scenes.old_mail_uploaded(table)
    return desk(table, "bring-in-who")


@harmless("bringing_in/turns: show")
def turning_the_previews_page(table):
    scenes.old_mail_previewed(table)
    return desk(table, "bring-in-turns")


# These change only a draft, which no player sees.


@harmless("reply/form: save", "Draft")
@harmless("reply/form: preview", "Draft")
def writing(table):
    return desk(table, "reply", table.ana.pk, prose="The liner is late.")


@harmless("reply/rules: choose", "Draft")
def opening_a_rules_form(table):
    return desk(table, "reply", table.ana.pk, prose="The ledge gives way.", rule="fall")


@harmless("rules/row_list: choose", "Draft")
def adding_a_row_with_no_scripts(table):
    return Visit(table.referee, table.referee.url("reply", table.ana.pk) + "?rule=fight", {"rule": "fight"})


@harmless("rules/rule_fields: rule", "Draft Draft_workings Working Roll")
def working_a_rule_out(table):
    return Visit(
        table.referee,
        table.referee.url("reply", table.ana.pk) + "?rule=roll",
        {"rule": "roll", "arg-dice": "2D"},
    )


@harmless("reply/result_buttons: in-full", "Draft")
def telling_a_result_in_full(table):
    table.referee.works_out(table.ana, "dash", metres="30")
    return desk(table, "reply", table.ana.pk)


@harmless("reply/result_buttons: key", "Draft Draft_workings")
def putting_a_result_back(table):
    page = table.referee.works_out(table.ana, "roll", dice="2D")
    press(table.referee, page, "discard")
    return desk(table, "reply", table.ana.pk)


@harmless("meetings/planner: venue", "Draft Plan Wish")
def drafting_a_rendezvous(table):
    return Visit(table.referee, f"{table.referee.url('planner')}?who={table.ana.pk}&who={table.bo.pk}", {})


@harmless("meetings/standing: everyone", "Draft Wish")
@harmless("meetings/standing: downtime", "Draft Wish")
def drafting_downtime(table):
    by = table.referee.person
    save_draft(table.bo.character, Writing("Begun already."), stamp=table.bo.turn.stamp(), by=by)
    plan_meeting(table.ana.character, table.bo.character, at=parse_place("Regina"), by=by)
    return pair(table, table.ana, table.bo)


# These mail the words that were just typed, or a code or a link, and close nothing.

harmless("reply/later: hold", "Message Message_characters outbox")(
    lambda table: desk(table, "reply", table.ana.pk, text="Soon.")
)
harmless("common/to_player: write", "Message Message_characters outbox")(
    lambda table: desk(table, "character", table.ana.pk, text="Is the pace right?")
)
harmless("common/to_player: nudge", "outbox")(lambda table: desk(table, "reply", table.ana.pk))
harmless("home/signin: ask", "SignInLink outbox")(
    lambda table: signed_out(table, "/signin/", email=table.ana.address)
)


@harmless("reply/matter: answer", "Question outbox")
def answering_a_question_beside_the_draft(table):
    table.ana.writes("/ooc Is it raining?")
    return desk(table, "reply", table.ana.pk, text="It is.")


@harmless("joining/application: write", "Application Statement outbox")
def writing_to_an_applicant(table):
    return desk(table, "application", scenes.application(table).pk, text="Tell me more.")


@harmless("player/preferences: prove", "KnownSender")
def proving_an_address(table):
    remember_address(table.ana.character, "ana@example.net", by=table.ana.person)
    return preferences(table, code=KnownSender.objects.get().code)


# These send mail that was meant to leave.


@harmless("base: Send now", "outbox")
@harmless("mail/mail: again", "outbox")
def a_failed_mail(table):
    scenes.failed_mail(table)
    return desk(table, "held")


@harmless("mail/mail: release", "outbox")
def restored_mail(table):
    table.campaign.outgoing.update(state=OutgoingMail.State.RESTORED)
    return desk(table, "held")


# These only add, and their reader can say no: by /withdraw or /decline, or by rejecting the application.

harmless("home/new_campaign: create", "Campaign Refereeship")(
    lambda table: scenes.as_operator(table, "/campaigns/new/", name="The Reach")
)


@harmless("joining/join: apply", "Application Statement IncomingMail Original outbox")
def applying(table):
    table.referee.posts("joining", do="door", is_open="on")
    return signed_out(table, "/join/marches/", email="cy@example.org", text="A scout, please.")


@harmless("joining/application: offer", "Application Candidate outbox")
def offering_a_character(table):
    application = scenes.application(table)
    table.referee.posts("application", application.pk, do="rule", rule="classic-character")
    return desk(table, "application", application.pk)


@harmless("mail/practice_mail: answer", "IncomingMail Original Submission Turn outbox")
def answering_in_practice(table):
    table.settings.EMAIL_URL = ""
    table.referee.sends(table.ana)
    return desk(table, "practice-mail", table.campaign.outgoing.latest("id").pk, text="I wait.")


# These are undos, and what they undo can be done again. Those that `undone.py` presses are not repeated here.


@harmless("queue/question: reopen", "Question")
def reopening_a_question(table):
    table.ana.writes("/ooc Is it raining?")
    answer_question(question := Question.objects.get(), "", by=table.referee.person)
    return desk(table, "question", question.pk)


@harmless("reply/matter: pass", "Letter")
@harmless("reply/matter: aside", "Letter")
def deciding_on_a_letter_beside_the_draft(table):
    """On the letter's own page, each undoes the other."""
    table.ana.writes("/letter Bo\nCome quickly.")
    return desk(table, "reply", table.ana.pk)


@harmless("reply/reply: take-back", "Draft")
def taking_a_reply_back(table):
    table.settings.XBOAT_SEND_DELAY = 30
    table.referee.sends(table.ana)
    return desk(table, "reply", table.ana.pk)


@harmless("settings/settings: call-off", "Refereeship")
def calling_a_hand_over_off(table):
    hand_over(table.campaign, "heir@example.org", by=table.referee.person)
    return desk(table, "settings")


@harmless("common/submission_mend: restore", "Submission Turn outbox")
def bringing_a_submission_back(table):
    table.referee.posts("turn", table.ana.pk, do="remove", submission=scenes.entered(table, table.ana).pk)
    return desk(table, "reply", table.ana.pk)


@harmless("player/unsubscribe: End the", "Seat")
def ending_reminders(table):
    """The player's preferences bring them back."""
    link = OptOut.objects.create(
        campaign=table.campaign, person=table.ana.person, character=table.ana.character
    )
    return signed_out(table, f"/unsubscribe/{link.value}/")


# These are not pressed here. Each has its reason.
LISTED = {
    "bringing_in/waiting: stop": "It asks first, and needs a running job, as `test_bringing_in.py` has.",
    "bringing_in/name: create": "It makes a new campaign, and touches no other.",
    "bringing_in/source: folders": "It only reads the mailbox, as an upload is read.",
    "bringing_in/turns: import": "Its page is a preview. `test_bringing_in.py` presses its undo.",
    "bringing_in/cast: veteran": "It mails nobody, and is listed among the imports that can be undone.",
    "bringing_in/character: now": "It mails nobody, and its form can be saved again with what it held.",
    "common/ask_first: ask": "It is the shared page that asks first.",
    "chart/chronicle_preview: Import": "The preview lists each event, and a warning is asked about.",
    "chart/chronicle_preview: skip_refused": "The preview lists each event, and a warning is asked about.",
    "home/signin_link: signin": "It spends a link, and another can be asked for.",
    "pasting/form: accept": "The page lists what will be stored, and a sheet's paste offers Undo.",
    "player/erase: erase": "Its page does nothing but say what is erased.",
    "reply/reply: preview": "It sends the reply's own form, as that form's Preview does.",
    "settings/data_import: Import the campaign": "It makes a new campaign, and touches no other.",
    "setup/setup: save": "It tries the logins first, and a move to another mailbox needs a tick.",
    "setup/setup: test": "It mails only the game's own address.",
    "setup/offers: tell": "Its notice names who gets the mail.",
    "setup/offers: welcome": "Its notice names who gets which mail.",
}


# This shortens the time of a draft, and says what it was.


@harmless("reply/deadlines: stop", "Draft")
def stopping_at_a_deadline(table):
    table.referee.changes(table.ana, "due Rent = 1 week into play")
    table.referee.sends(table.ana, time="2 weeks", do="save")
    return desk(table, "reply", table.ana.pk)
