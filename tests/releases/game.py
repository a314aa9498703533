"""The game that a release's data set holds. It leaves a row in every table, by pages, actions and mail."""

from datetime import timedelta
from email.message import EmailMessage
from unittest.mock import patch
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, override_settings
from django.utils import timezone

from campaign.actions import save_snippet
from campaign.models import Note
from campaign.signin import CONSOLE_LIFE, new_link
from desk.actions import save_note
from desk.form_keys import FORM_KEY
from mailturns.actions.corrections import amend
from mailturns.actions.downtime import draft_all_downtime
from mailturns.actions.drafts import discard_draft
from mailturns.actions.erasure import request_erasure
from mailturns.actions.meetings import offer_meeting
from mailturns.actions.npc_sheets import paste_npc_sheet
from mailturns.actions.rewording import reword
from mailturns.actions.seats import remember_address
from mailturns.actions.turns import open_part
from mailturns.actions.veterans import add_veteran, seat_veteran
from mailturns.intake.rereading import note_restore
from mailturns.jobs import triggers
from mailturns.models import Draft
from mailturns.old_turns import OldTurn
from mailturns.reminders import nudge_the_quiet
from mailturns.transports.mailbox.fetching import fetch
from tests.letters import reply_to
from tests.past import bring_in, old
from tests.table import Table, deliver
from timelines.actions.letters import pass_on_letter
from timelines.actions.maps import generate_subsector, tie_place
from timelines.actions.npcs import describe_npc
from timelines.actions.plans import plan_between
from timelines.actions.spans import start_character
from timelines.models import Letter, News, Npc
from traveller.calendar import DAY
from traveller.effects import KINDS
from traveller.places import parse_place

IN_FLIGHT = {
    "unfiled": "This mail is accepted and not yet filed.",
    "scheduled": "This reply is within its send delay.",
    "unsent": "This announcement has yet to leave.",
    "held": "This mail is from an unknown address.",
}


def play(mailbox):
    table = Table(name="The Marches")
    table.ana, table.bo = table.seat("Ana"), table.seat("Bo", at="Efate")
    table.cy, table.di, table.ed = table.seat("Cy"), table.seat("Di", at="Haven"), table.seat("Ed")
    for chapter in (_setting, _story, _rules, _joining, _past, _housekeeping):
        chapter(table)
    mailbox.receives(reply_to(table.di.welcome, "I write from the mailbox.", quoting=False))
    fetch(mailbox.url())
    note_restore()
    _leave_in_flight(table)
    return table.campaign


def _with_file(message, name, text):
    message.add_attachment(text.encode(), "application", "octet-stream", filename=name)
    return message


def _setting(table):
    referee, campaign, by = table.referee, table.campaign, table.referee.person
    generate_subsector(campaign, "Reach", seed="64", world_names=["Regina", "Efate", "Tollen"], by=by)
    tie_place(campaign, "haven", "Tollen", by=by)
    referee.posts("table", "library", do="replace", text="Hale | | A postmaster.")
    talk = "2-6 The duke is dead (false: he hides)\n7-12 1D ships are late (true) (if law 2+)"
    referee.posts("added-tables", do="add", title="Bar talk", text=talk, at="Regina")
    referee.posts("table", "reactions", do="replace", text="- rude\n- kind")
    referee.posts("npcs", do="track", name="Hale")
    ana, hale = table.ana.character, Npc.objects.get(name="Hale")
    describe_npc(hale, name="Hale", description="A postmaster.", at=None, characters=[ana], by=by)
    paste_npc_sheet(hale, "9A8765, Blade-2, blade, mesh\nPsionic reaction: 4", by=by)
    note = Note(campaign=campaign, author=by, text="Hale lies.", is_thread=True)
    save_note(note, at=None, characters=[ana], npcs=[hale], part=open_part(ana), by=by)
    save_snippet(campaign, name="Docking", text="The clamps take hold.", by=by)


def _story(table):
    """Bo meets Ana, who plays half a year and meets Cy. So Bo must wait for Cy."""
    referee, ana, bo, cy = table.referee, table.ana, table.bo, table.cy
    text = "I ask about the zeppelin [[2D]].\n/ooc Is it raining?\n/end\n/letter Bo\nCome quickly."
    deliver(_with_file(reply_to(ana.welcome, text), "sketch.txt", "a sketch"))
    letter = Letter.objects.get()
    referee.posts("letter", letter.pk, do="pass", recipient=bo.pk, transit="1 week")
    referee.posts("news", do="record", text="The port burns.", character=cy.pk, transit="0")
    referee.sends(bo, "A letter comes.", "1 week", "Regina", letter=letter.pk)
    told = {"upload": SimpleUploadedFile("map.txt", b"a map"), "news": News.objects.get().pk}
    referee.sends(ana, "Ünter the **zeppelin** ☂.", "1 week", npc=Npc.objects.get(name="Hale").pk, **told)
    table.meet(ana, bo)
    referee.sends(ana, "Half a year passes.", "5 months")
    reword(ana.span.part.turn.reply, "Half a year goes by.", {}, seen=0, mailing=False, by=referee.person)
    amend(ana.span, length=168 * DAY, message="It was six months.", by=referee.person)
    heard = "heard Bar talk = The duke is dead | false: he hides\nthread Hale = owes Cy a favour"
    coup = "1 year + 10 weeks at Efate: The coup."
    referee.sends(cy, "A quiet year.", "1 year", events=coup, **{f"changes-{cy.pk}": heard})
    table.meet(ana, cy, together=True)
    referee.sends(ana, "You talk.", "1 hour", **{f"aside-{cy.pk}": "She is lying."})
    bo.writes("I look for Cy.\n/meet Cy", quoting=False)
    referee.answers("/roll 2D+1\nHe is not in.\n/time 1 day", quoting=False)
    offer_meeting(bo.character, table.di.character, by=referee.person)
    referee.posts("pair", bo.pk, table.di.pk, do="plan", at="Efate")
    for draft in draft_all_downtime(plan_between(bo.character, table.di.character), by=referee.person):
        discard_draft(draft, by=referee.person)


def _rules(table):
    referee, ana = table.referee, table.ana
    sheet = ("system = fast", "trait Endurance = 2", "skill Pilot = 2", "gear Cargo hook", "secret Psi = 9")
    referee.changes(ana, *sheet, "credits +9,999,999,999.99 a windfall")
    referee.works_out(ana, "due", what="every 40 minutes Tea", changes="gear Cup +1", times=3, routine="yes")
    referee.works_out(ana, "due", what="9 years Deliver the orchid", shared="yes")
    referee.works_out(ana, "new-ship", name="Tern", design="Free Trader")
    referee.works_out(ana, "market")
    ana.writes("I jump the fence.\n/fall 1", quoting=False)
    referee.works_out(ana, "fall", metres=1, form={"answering": ana.character.rule_requests.latest("id").pk})
    referee.submits(ana, referee.reply_form(ana), prose="The ship is yours.", way="1 hour", due=ana.pk)
    referee.changes(ana, "fuel = full", "life -1")
    referee.works_out(table.di, "roll", dice="3D", form={"secret": "on"})
    referee.changes(
        table.di, *(KINDS[name].example for name in sorted(KINDS, key=lambda name: name != "ship"))
    )
    assert set(table.di.character.changes.values_list("kind", flat=True)) == set(KINDS)
    ana.writes("I climb the gantry.\n/fall 3\n/end\n/letter Cy\nMind the step.", quoting=False)


def _joining(table):
    referee = table.referee
    referee.posts("joining", do="door", is_open="on", places=9, invitation="Come *in*.")
    message = EmailMessage()
    message["From"], message["To"] = "fay@example.org", table.campaign.door.address
    message.set_content("A retired scout, please.")
    deliver(_with_file(message, "past.txt", "her past"))
    applied = table.campaign.applications.get().pk
    referee.posts("application", applied, do="rule", rule="classic-character")
    referee.posts("application", applied, do="write", text="Will this do?")


def _past(table):
    by = table.referee.person
    turn = OldTurn((old("I came by post.", 1, file="old.pdf"),), (old("So you did.", 2, file="older.pdf"),))
    run = bring_in(table, table.ed.character, [turn])
    add_veteran(run, "Gus", player="gus@example.org", at=parse_place("Efate"), by=by)
    seat_veteran(
        run, start_character(table.campaign, "Hal", at=parse_place("Efate"), by=by), "hal@example.org", by=by
    )


def _housekeeping(table):
    remember_address(table.ana.character, "ana@example.net", by=table.ana.person)
    Client().post("/signin/", {"do": "ask", "email": table.ana.address, FORM_KEY: "key"})
    Client().post(f"/signin/{new_link(None, CONSOLE_LIFE)}/", {"email": table.referee.address})
    # With no way out, these land in the practice mailbox.
    with override_settings(EMAIL_URL=""), patch("mailturns.reminders.timezone") as later:
        later.now.return_value = timezone.now() + timedelta(days=8)
        nudge_the_quiet()


def _leave_in_flight(table):
    referee, ana, campaign = table.referee, table.ana, table.campaign
    letter = campaign.letters.latest("id")
    pass_on_letter(letter, table.cy.character, 0, by=referee.person)
    referee.posts("news", do="record", text="The fleet is in.", character=ana.pk, transit="0")
    unsaid = {f"aside-{table.cy.pk}": "You slip.", f"changes-{ana.pk}": "credits -5", "charge": ana.pk}
    unsaid["events"] = "200-1109 at Regina: The duke returns."
    things = {
        "due": table.cy.pk,
        "letter": letter.pk,
        "news": campaign.news.latest("id").pk,
        "npc": Npc.objects.get(name="Hale").pk,
    }
    upload = SimpleUploadedFile("plan.txt", b"a plan")
    form = referee.reply_form(ana)
    referee.submits(ana, form, do="save", prose="Not sent.", time="1 day", upload=upload, **unsaid, **things)
    table.cy.replies_to(table.cy.welcome, IN_FLIGHT["held"], sender="cy@example.net", quoting=False)
    with triggers.paused(), override_settings(XBOAT_SEND_DELAY=30):
        referee.sends(table.bo, IN_FLIGHT["scheduled"], "1 day")
        referee.posts("announce", do="announce", text=IN_FLIGHT["unsent"], key=uuid4())
        table.di.replies_to(table.di.welcome, IN_FLIGHT["unfiled"], quoting=False)
        request_erasure(campaign, table.ed.person, by=table.ed.person)
    assert Draft.objects.exclude(send_at=None).get().prose == IN_FLIGHT["scheduled"]
    assert campaign.outgoing.filter(state="queued", text__contains=IN_FLIGHT["unsent"]).exists()
    assert sorted(campaign.incoming.exclude(state="filed").values_list("state", flat=True)) == ["held", "new"]
