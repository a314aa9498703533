"""Erasure takes all that is the player's in one campaign, and nothing that is anybody else's."""

import re
from email import message_from_bytes
from email.message import EmailMessage
from email.policy import SMTP, default
from uuid import uuid4

import pytest
from django.apps import apps
from django.urls import reverse

from campaign.models import Person
from mailturns import tasks
from mailturns.actions.held import accept_held
from mailturns.actions.messages import announce
from mailturns.actions.seats import answer_question
from mailturns.erasing import Blotter
from mailturns.jobs import triggers
from mailturns.models import Application, Door, IncomingMail, KnownSender, Original, OutgoingMail, Question
from tests.letters import reply_address, reply_to, text_of
from tests.table import Correspondent, Table, deliver, words


def decoded(raw):
    mail = message_from_bytes(raw, policy=default)
    texts = [part.get_content() for part in mail.walk() if part.get_content_maintype() == "text"]
    return "\n".join([raw.decode("latin-1"), str(mail["Subject"]), *texts])


def holders_of(address):
    """The tables in which it stands, in any column, or encoded in a stored mail."""

    def text(value):
        return (decoded(bytes(value)) if isinstance(value, bytes | memoryview) else repr(value)).lower()

    return {
        model.__name__
        for model in apps.get_models()
        for row in model._base_manager.values_list()
        if any(address in text(value) for value in row)
    }


def prefers(player, **fields):
    return words(player.browser.post(reverse("preferences", args=[player.pk]), fields, follow=True))


def code_mailed_to(address):
    return re.search(r"page: (\S+)", Correspondent(address).last)[1]


def erases(player):
    player.writes("/erase")
    tasks.chores()


def applies(table, address, text="May I join?"):
    door = Door.objects.update_or_create(campaign=table.campaign, defaults={"is_open": True})[0]
    message = EmailMessage(policy=SMTP)
    message["From"], message["To"], message["Message-ID"] = address, door.address, f"<{uuid4()}@x.example>"
    message.set_content(text)
    return deliver(message)


@pytest.mark.parametrize("how", ["claimed", "accepted", "stored by 0.1.0"])
def test_naming_other_peoples_addresses_deletes_none_of_their_mail(table, how):
    ana, bo, referee = table.ana, table.bo, table.referee
    elsewhere = Table("reach", "rival@example.org").seat("Zed")
    others = [bo.address, referee.address, elsewhere.address, "cy@example.org"]
    for address in others:
        if how == "claimed":
            prefers(ana, do="add", address=address)
        elif how == "accepted":
            accept_held(ana.writes("On a borrowed laptop.", sender=address), by=referee.person)
        else:
            KnownSender.objects.create(campaign=table.campaign, person=ana.person, address=address)
    theirs = [
        bo.writes(f"I wait. Write to me at {bo.address}."),
        bo.writes(
            "With no token.",
            to="game@xboat.localhost",
            quoting=False,
            headers={"In-Reply-To": None, "References": None},
        ),
        elsewhere.writes(
            "Nor this.",
            to="game@xboat.localhost",
            quoting=False,
            headers={"In-Reply-To": None, "References": None},
        ),
        applies(table, "cy@example.org"),
    ]
    with triggers.paused():
        referee.sends(bo, "Not sent yet.")
    raws = {mail.pk: mail.raw for mail in theirs}
    to_others = OutgoingMail.objects.filter(to__in=others).exclude(kind="address_code")
    sent = set(to_others.values_list("pk", "to"))

    erases(ana)

    assert holders_of(ana.address) == set()
    assert {mail.pk: mail.raw for mail in IncomingMail.objects.filter(pk__in=raws)} == raws
    assert sent <= set(to_others.values_list("pk", "to")) and to_others.filter(kind="reply", state="queued")
    assert Application.objects.get().email == "cy@example.org"
    assert f"Write to me at {bo.address}." in words(referee.opens("span", bo.span.pk))


def test_a_turn_that_a_partner_sent_from_the_erased_address_stays_theirs(table):
    borrowed = table.bo.writes("From Ana's laptop.", sender=table.ana.address)
    accept_held(borrowed, by=table.referee.person)
    erases(table.ana)
    assert table.bo.submissions == ["From Ana's laptop."] and holders_of(table.ana.address) == set()
    assert "From Ana's laptop." in decoded(IncomingMail.objects.get(pk=borrowed.pk).raw)


def test_the_address_goes_from_whatever_anyone_wrote(table):
    ana, bo, referee = table.ana, table.bo, table.referee
    said = f"Ask _{ana.address.upper()}_, or not_{ana.address}, or {ana.address}.uk."
    ana.writes(f"/ooc Is {ana.address} right?\n/end\n/roll 2D call {ana.address}\nI call.")
    answer_question(Question.objects.get(), f"Yes, {ana.address}.", by=referee.person)
    referee.answers(f"Zoë writes, at some length {'=' * 50} to {ana.address} again.\n/note {ana.address}")
    table.meet(ana, bo, wave_because="By radio.", together=True)
    referee.sends(ana, f"A card says {ana.address}.", **{f"aside-{bo.pk}": f"It is {ana.address}."})
    announce(table.campaign, f"Thanks, {ana.address}!", key=uuid4(), by=referee.person)
    referee.changes(bo, f"gear Card of {ana.address} +1")
    referee.submits(bo, referee.reply_form(bo), do="save", prose=f"Later, {ana.address}")
    table.campaign.npcs.create(name="Clerk", name_key="clerk", description=ana.address)
    expected = {"Question", "Roll", "Reply", "Part", "Message", "Change", "Draft", "Npc", "Note", "Original"}
    assert expected <= holders_of(ana.address)
    erases(ana)
    assert holders_of(ana.address) == set()
    assert "Card of [address erased]" in words(referee.opens("sheet", bo.pk))
    assert "A card says [address erased]." in words(referee.opens("search", q="card says"))
    assert "to [address erased] again." in decoded(IncomingMail.objects.get(sender=referee.address).raw)
    assert (
        Blotter([ana.address])._blotted(said)
        == f"Ask _[address erased]_, or not_{ana.address}, or {ana.address}.uk."
    )


@pytest.mark.parametrize(
    ("charset", "encoding"), [("utf-8", "base64"), ("utf-8", "quoted-printable"), ("utf-16", "base64")]
)
def test_the_address_goes_from_a_stored_mail_however_it_is_encoded(table, charset, encoding):
    address = table.ana.address
    mail = reply_to(
        table.bo.welcome, "", headers={"Subject": f"=?utf-8?q?Zo=C3=AB_{address.replace('@', '=40')}?="}
    )
    mail.clear_content()
    text = f"Zoë {'x' * 60} {address} is hers."
    mail.set_content(text.encode(charset), "text", "plain", cte=encoding, params={"charset": charset})
    mail.add_attachment(b"\0\xff map", maintype="image", subtype="png", filename="map.png")
    stored = deliver(mail)
    erases(table.ana)
    after = message_from_bytes(stored.raw, policy=default)
    assert holders_of(address) == set() and text_of(after).strip().endswith("x [address erased] is hers.")
    assert next(after.iter_attachments()).get_content() == b"\0\xff map"


def test_a_further_address_is_erased_once_its_owner_has_typed_its_code(table):
    ana, work, unproved = table.ana, "ana@work.example", "ana@school.example"
    for address in (work, unproved):
        prefers(ana, do="add", address=address)
    assert "not the code" in prefers(ana, prove=work, code=code_mailed_to(unproved))
    assert "not the code" in prefers(table.bo, prove=work, code=code_mailed_to(work))
    assert f"{work} Confirmed" in prefers(ana, prove=work, code=f" {code_mailed_to(work).upper()}.")
    announce(table.campaign, f"Try {work} or {unproved}.", key=uuid4(), by=table.referee.person)
    ana.writes("/erase")
    tasks.chores()
    assert table.campaign.messages.get().text == f"Try [address erased] or {unproved}."
    assert not OutgoingMail.objects.filter(kind="address_code")


def test_no_code_goes_to_someone_else_in_the_game_and_the_page_does_not_show_who_is(table):
    pages = [
        prefers(table.ana, do="add", address=one).split(one)[0] for one in (table.bo.address, "x@y.example")
    ]
    assert pages[0] == pages[1] and not table.bo.mails("address_code")


def test_a_claimed_address_does_not_bring_its_owners_mail_to_this_referee(table):
    prefers(table.ana, do="add", address="stranger@example.org")
    bare = {"In-Reply-To": None, "References": None}
    mail = table.ana.writes(
        "Hello?", sender="stranger@example.org", to="game@xboat.localhost", quoting=False, headers=bare
    )
    assert (mail.state, mail.campaign) == ("held", None)


def test_a_mail_to_two_players_reply_addresses_is_kept(table):
    both = f"{reply_address(table.ana.welcome)}, {reply_address(table.bo.welcome)}"
    held = table.ana.writes("For both of us.", to=both)
    erases(table.ana)
    assert "For both of us." in decoded(Original.objects.get(pk=held.pk).raw)


def test_two_names_that_were_addresses_still_differ(table):
    for player in (table.ana, table.bo):
        table.campaign.npcs.create(name=player.address, name_key=player.address)
    erases(table.ana)
    erases(table.bo)
    assert holders_of(table.bo.address) == set() and table.campaign.npcs.count() == 2


def moves(table, player, address, **fields):
    """The referee gives the character a new address. Return its owner."""
    table.referee.posts("character", player.pk, do="seat", player=address, **fields)
    return Correspondent(address)


def test_a_players_earlier_addresses_are_erased_with_them(table):
    ana = table.ana
    ana.writes(f"I am at {ana.address}.")
    moves(table, ana, "ana@second.example")
    latest = moves(table, ana, "ana@third.example")
    latest.replies_to(latest.inbox[-1], "/erase")
    tasks.chores()
    assert not any(map(holders_of, (ana.address, "ana@second.example", latest.address)))
    assert ana.submissions == ["I am at [address erased]."] and not IncomingMail.objects.exists()


@pytest.mark.parametrize("how", ["the referee says so", "the first has left", "the first plays on"])
def test_a_player_who_takes_a_character_over_erases_nothing_of_the_first(table, how):
    ana = table.ana
    first = ana.writes("Mine.")
    raw = first.raw
    if how == "the first has left":
        ana.writes("/leave")
    if how == "the first plays on":
        table.seat("Cy", address=ana.address)
    ticked = {"is_new_player": "on"} if how == "the referee says so" else {}
    second = moves(table, ana, "di@example.org", **ticked)
    second.replies_to(second.mails("welcome")[-1], "/erase")
    tasks.chores()
    assert holders_of(second.address) == set() and first.raw == raw and "Person" in holders_of(ana.address)


@pytest.mark.parametrize(
    "header",
    [
        b"X-Odd: a\x0bb\x0cFoo: c",
        b"Content-Type: text/plain; charset*0=a; charset*=b",
        b"Content-Type: text/plain; charset*=x\0''a",
        b"Content-Type: multipart/mixed; boundary*=idna''\xff",
        b"Content-Type: multipart/mixed",
    ],
)
def test_somebody_elses_malformed_mail_does_not_hold_up_an_erasure(table, header):
    address = table.ana.address
    head = f"From: {table.bo.address}\r\nTo: {reply_address(table.bo.welcome)}\r\n"
    head += f"Subject: =?utf-8?q?Zo=C3=AB?= {address} =?utf-8?q?ana=40example.org?=\r\n"
    stored = deliver(head.encode() + header + b"\r\n\r\n\xff Ask " + address.encode())
    erases(table.ana)
    assert not Person.objects.filter(email=address).exists() and address.encode() not in stored.raw


def test_the_gmail_spellings_that_a_player_wrote_from_are_erased_with_them(table):
    cy = table.seat("Cy", address="c.yan@gmail.com")
    cy.writes("Or try cyan@googlemail.com.", sender="cyan@googlemail.com")
    namesake = table.seat("Di", address="c.yan+di@gmail.com")
    kept = namesake.writes("Mine.")
    erases(cy)
    assert not holders_of("cyan@googlemail.com")
    assert IncomingMail.objects.get() == kept and namesake.address.encode() in kept.raw


def test_an_address_that_gmail_breaks_in_its_html_is_erased(table):
    stored = table.bo.writes("Ask her.", html="<div>Ask ana@example.<wbr>org.</div>")
    erases(table.ana)
    assert "Ask [address erased]." in decoded(stored.raw)
