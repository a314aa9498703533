from email.message import EmailMessage
from email.utils import make_msgid
from uuid import uuid4

import pytest
from django.test import Client

from characters.sheets import sheet_of
from mailturns import tasks
from mailturns.models import Application, Candidate, IncomingMail, OutgoingMail
from mailturns.transports.mailbox.sorting import Whose, whose
from tests.letters import reply_address, reply_to, whole
from tests.table import Correspondent, deliver, soup, words

DOOR = "game+join-marches@xboat.localhost"


def application(sender, text, **headers):
    message = EmailMessage()
    for name, value in {"From": sender, "To": DOOR, "Message-ID": make_msgid(), **headers}.items():
        message[name] = value
    message.set_content(text)
    return message


class Applicant(Correspondent):
    def applies(self, text="A retired scout, please."):
        return deliver(application(self.address, text))

    def adds(self, text, **options):
        return self.replies_to(self.mails("application")[-1], text, **options)

    @property
    def pk(self):
        return Application.objects.filter(email=self.address).latest("id").pk


@pytest.fixture
def cy(table):
    assert DOOR in words(table.referee.posts("joining", do="door", is_open="on", invitation="Come *in*."))
    return Applicant("cy@example.org")


def approve(table, applicant, **fields):
    return table.referee.posts(
        "application", applicant.pk, **{"do": "approve", "name": "Cy", "at": "Yori", **fields}
    )


def test_an_applicant_rolls_several_picks_one_and_is_granted_a_bonus_skill(table, cy):
    cy.applies("A scout, please.\n/name Cy Orr\n/at Yori\n/generate 3 career=Scouts")
    assert "CHARACTER 3" in cy.last and "Cy Orr applies to join" in words(table.referee.opens("queue"))
    cy.adds("/pick 2")
    form = soup(table.referee.opens("application", cy.pk))
    assert [form.select_one(f"#approve-{name}")["value"] for name in ("name", "at")] == ["Cy Orr", "Yori"]
    picked = Candidate.objects.get(pk=form.select_one("#approve-candidate [selected]")["value"])
    approve(table, cy, candidate=picked.pk, changes="skill Carousing +1", word="A fine history.")
    character = table.campaign.characters.get(name="Cy")
    sheet = sheet_of(character)
    assert (picked.number, sheet.system, sheet.skills["Carousing"]) == (2, "classic", 1)
    assert all(said in cy.last for said in ("You are Cy", "A fine history.", "1 level of Carousing", "Cash:"))
    assert character.workings.count() == 3 and "Before play" in words(
        cy.browser.get(f"/story/{character.pk}/sheet/")
    )
    assert cy.replies_to(cy.inbox[-1], "I land.").submission.part.character == character
    assert cy.adds("Hello?").state == "held" and "reply to the welcome" in cy.last


def test_the_referees_character_needs_the_applicants_yes(table, cy):
    referee = table.referee
    cy.applies()
    referee.posts(
        "application", cy.pk, do="rule", rule="classic-character", count=3, **{"arg-dice": "Str 3D"}
    )
    _, second, first = Candidate.objects.all()
    cy.adds("/pick 1")
    assert "No character is on offer" in cy.last and "Changed dice" in words(
        referee.opens("application", cy.pk)
    )
    referee.posts("application", cy.pk, offer=first.pk)
    assert "CHARACTER 1" in cy.last and "applies to join" not in words(referee.opens("queue"))
    cy.adds("/decline 1 too old")
    approve(table, cy, candidate=first.pk)
    assert not table.campaign.characters.filter(name="Cy").exists()
    referee.posts("application", cy.pk, offer=second.pk)
    cy.adds("/accept")
    approve(table, cy, candidate=second.pk)
    assert "You are Cy" in cy.last and table.campaign.characters.get(name="Cy").workings.count() == 2


def test_an_applicants_own_history_is_kept_and_the_referee_may_ask_or_reject(table, cy):
    mail = application(cy.address, "Year 1: enlisted.\nYear 2: shot at.")
    mail.add_attachment(b"%PDF", "application", "pdf", filename="sheet.pdf")
    deliver(mail)
    page = words(table.referee.opens("application", cy.pk))
    assert "Year 2: shot at." in page and "sheet.pdf" in page and "shot at" not in cy.last
    table.referee.posts("application", cy.pk, do="write", text="By whom?")
    assert "By whom?" in cy.last
    table.referee.posts("application", cy.pk, do="reject", text="No more marines.")
    assert "cannot offer you a place" in cy.last and "No more marines." in cy.last
    assert "rejected already" in words(approve(table, cy, word="Typed words."))


def test_a_full_campaign_has_a_waiting_list_in_order_of_arrival(table, cy):
    table.referee.posts("joining", do="door", is_open="on", places=2)
    di = Applicant("di@example.org")
    cy.applies()
    di.applies()
    assert "number 1 on its waiting list" in cy.last and "number 2 on" in di.last
    assert "applies to join" not in words(table.referee.opens("queue"))
    assert "The campaign is full" in words(approve(table, cy))
    table.bo.writes("/leave")
    assert "cy@example.org applies to join" in words(table.referee.opens("queue"))
    di.adds("Any news?")
    assert "number 1 on" in di.last


def test_the_page_takes_an_application_once(table, cy):
    assert "<em>in</em>" in Client().get("/join/marches/").content.decode()
    form = {
        "do": "apply",
        "email": cy.address,
        "name": "Cy",
        "at": "Yori",
        "text": "<b>Bold</b>",
        "key": uuid4(),
    }
    for _ in range(2):
        Client().post("/join/marches/", form)
    assert [(one.name, one.place, one.statements.count()) for one in Application.objects.all()] == [
        ("Cy", "Yori", 1)
    ]
    assert "<b>Bold</b>" in words(table.referee.opens("application", cy.pk)) and len(cy.inbox) == 1


def test_a_shut_door_answers_no_stranger_and_loses_no_mail(table, cy):
    table.referee.posts("joining", do="door")
    held = cy.applies()
    assert (held.state, held.campaign, cy.inbox) == ("held", table.campaign, [])
    assert Client().get("/join/marches/").status_code == 404
    table.referee.browser.post(f"/mail/{held.pk}/", {"do": "accept"})
    assert "is with the referee" in cy.last


def test_robots_forgers_and_floods_change_nothing(table, cy):
    assert (
        deliver(application("ooo@example.org", "Away.", **{"Auto-Submitted": "auto-replied"})).state
        == "refused"
    )
    cy.applies("/name Cy")
    cy.applies("/name Fool\n/withdraw")
    assert cy.adds("/withdraw", sender="mallory@example.org").state == "held"
    assert [(one.name, one.state) for one in Application.objects.all()] == [("Cy", "open")]
    states = [deliver(application(f"bot{n}@example.org", "Hi.")).state for n in range(21)]
    assert states == ["filed"] * 19 + ["held"] * 2


def test_an_application_is_found_where_plus_addresses_fail_and_in_a_personal_mailbox(table, cy):
    assert whose(application(cy.address, "Hi.").as_bytes()) == Whose.GAME
    cy.applies()
    assert "+" in reply_address(cy.inbox[-1])
    cy.adds("/name Cy", to="game@xboat.localhost")
    assert Application.objects.get().name == "Cy"


@pytest.mark.parametrize("approved", [False, True])
def test_erasing_an_address_takes_its_application_too(table, cy, approved):
    cy.applies()
    cy.applies("One more thing.")
    if approved:
        approve(table, cy)
    cy.replies_to(cy.inbox[-1], "/erase")
    tasks.chores()
    assert not Application.objects.exists() and not IncomingMail.objects.filter(sender=cy.address).exists()
    assert not [
        mail for mail in OutgoingMail.objects.all() if cy.address in mail.to + mail.text + mail.subject
    ]


def test_a_strong_talent_stays_secret_and_leaves_the_referee_the_offer_of_training(table, cy, faces):
    faces += [5] * 999
    cy.applies("/generate terms=1\n/pick 1")
    approve(table, cy, candidate=Candidate.objects.get().pk)
    character = table.campaign.characters.get(name="Cy")
    assert [asked.rule for asked in character.rule_requests.all()] == ["psionic-offer"]
    cy.replies_to(cy.inbox[-1], "/sheet\n/rolls")
    assert "psion" not in "".join(map(whole, cy.inbox)).lower() and sheet_of(character).secrets


def test_a_crowd_of_applicants_leaves_room_for_the_referees_other_notices(table, cy):
    def apply(numbers):
        return {Applicant(f"stranger{number}@example.org").applies().state for number in numbers}

    assert apply(range(20)) == {"filed"}
    assert deliver(reply_to(table.ana.welcome, "Me too.", sender=table.outsider.address)).state == "held"
    assert apply(range(20, 30)) == {"held"}
    table.bo.writes("/ooc Is it raining?")
    subjects = [mail["Subject"] for mail in table.referee.mails("notice")]
    assert [sum(words in one for one in subjects) for words in ("applies to join", "is held")] == [10, 5]
    assert table.outsider.address in subjects[10] and "Bo" in subjects[15]


@pytest.mark.parametrize(("to", "answer"), [(DOOR, "application"), ("game@xboat.localhost", "not_filed")])
def test_mail_forged_in_a_players_name_leaves_room_for_their_receipts(table, cy, to, answer):
    for number in range(20):
        deliver(application(table.ana.address, f"Forgery {number}.", To=to))
    table.ana.writes("It is really me.")
    assert (len(table.ana.mails(answer)), len(table.ana.mails("receipt"))) == (15, 1)


def test_mail_forged_in_an_applicants_name_leaves_room_for_the_answers_to_their_replies(cy):
    for number in range(20):
        cy.applies(f"Forgery {number}.")
    cy.adds("/name Cy Orr")
    assert len(cy.mails("application")) == 16 and "Cy Orr" in cy.last


def test_approval_is_one_mail(table, cy):
    cy.applies()
    before = len(cy.inbox)
    approve(table, cy, word="Glad to have you.", changes="skill Pilot +1")
    assert [mail["X-Xboat-Mail"] for mail in cy.inbox[before:]] == ["welcome"]
    assert "Glad to have you." in cy.last
