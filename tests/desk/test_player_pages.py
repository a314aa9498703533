import shutil
from uuid import uuid4

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from desk import urls
from mailturns import book, tasks
from mailturns.models import Seat
from tests.desk.test_what_players_were_told import PIXEL
from tests.table import Table, soup, words

AWKWARD = "# Head\n\nA & B <x> \x0b&nbsp;[bad](not a url) [ok](https://a.example/?a=1&b=2)\n\n---\n\n|a|b|\n|-|-|\n|1|2|"


def post(player, name, **fields):
    return player.browser.post(reverse(name, args=[player.pk]), fields, follow=True)


def test_a_turn_from_the_web_is_filed_once_and_may_carry_commands(table):
    key = uuid4()
    for _ in range(2):
        page = post(table.ana, "story", do="turn", key=key, text="I jump.\r\n/standing Be bold.")
    assert table.ana.submissions == ["I jump."] and "I jump. With the referee" in words(page)
    assert Seat.objects.get(pk=table.ana.pk).standing_orders == "Be bold."
    assert "I jump." in table.referee.last


def test_preferences_and_extra_addresses(table):
    ana = table.ana
    post(ana, "preferences", do="wishes", wants_nudges="on", pace_days=3, away="on", away_note="Exams")
    assert "Ana’s player is away: Exams" in words(table.referee.opens("queue"))
    post(ana, "preferences", do="add", address="Ana@Work.example")
    assert ana.writes("From work.", sender="ana@work.example").state == "filed" and ana.mails("receipt") == []
    post(ana, "preferences", forget="ana@work.example")
    assert ana.writes("Again.", sender="ana@work.example").state == "held"


@pytest.mark.parametrize("is_practice", [False, True])
def test_a_code_is_promised_only_if_mail_leaves_and_alike_for_any_address(table, settings, is_practice):
    if is_practice:
        settings.EMAIL_URL = ""
    said = set()
    for address in ("ana@work.example", table.bo.address):
        page = post(table.ana, "preferences", do="add", address=address)
        said.add(soup(page).select_one("main > [role=status]").text.replace(address, "it"))
    [notice] = said
    assert ("is mailed" in notice, "practice mailbox" in notice) == (not is_practice, is_practice)


def test_the_referee_sees_each_players_page_as_it_is_and_nobody_else_sees_it(table):
    table.ana.writes("Mine.")
    table.referee.sends(table.ana, "Yours.", "1 day")
    rival = Table("reach", "rival@example.org").referee
    for name in [pattern.name for pattern in urls.urlpatterns if str(pattern.pattern).startswith("story/")]:
        url = reverse(name, args=[table.ana.pk])
        own, looked_on = (who.browser.get(url, {"q": "yours"}) for who in (table.ana, table.referee))
        assert looked_on.status_code == 200
        if "html" in own["Content-Type"]:
            assert soup(own).main.get_text() == soup(looked_on).main.get_text()
            assert "viewing this as Ana’s player" in words(looked_on)
        assert table.referee.browser.post(url, {"do": "leave"}).status_code == 403
        assert [who.browser.get(url).status_code for who in (table.bo, table.outsider, rival)] == [404] * 3


def test_the_mailed_story_passes_epubcheck(table, tmp_path, monkeypatch, run_program):
    if not shutil.which("epubcheck"):
        pytest.skip("epubcheck is not installed")
    monkeypatch.setattr(book, "TURNS_A_FILE", 2)
    zoe = table.seat("Zoë <&>", address="zoe@example.org")
    for _ in range(3):
        zoe.writes("I <try> & fail.\x08\n\nTwice.")
        table.referee.sends(zoe, AWKWARD, "1 day", "Yori & co")
    table.referee.sends(zoe, upload=SimpleUploadedFile("a <map> & key.png", PIXEL, "image/png"))
    table.referee.posts("announce", do="announce", text=AWKWARD, key=uuid4())
    zoe.writes("/story")
    (epub,) = zoe.mails("story")[0].iter_attachments()
    assert (epub.get_filename(), epub.get_content_type()) == ("zoe.epub", "application/epub+zip")
    (tmp_path / "story.epub").write_bytes(epub.get_content())
    # Debian's epubcheck is a jar, which only some kernels run by itself.
    java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]  # which suit a short run
    check = [*java, "-jar", shutil.which("epubcheck"), "--failonwarnings", tmp_path / "story.epub"]
    done = run_program(check, text=True)
    assert done.returncode == 0 and "No errors or warnings" in done.stdout, done.stdout + done.stderr


def test_the_markdown_keeps_a_players_words_as_text(table):
    table.ana.writes("# I *shout*.\n1. <b>")
    table.referee.sends(table.ana, "An *echo*.", "1 day")
    assert table.ana.browser.get(reverse("book-markdown", args=[table.ana.pk])).content.decode() == (
        "# Ana\n\nA story from Marches\n\n## Turn 1\n\n> \\# I \\*shout\\*.  \n> 1\\. \\<b\\>\n\n"
        "An *echo*.\n\n*Regina, 002-1107*\n"
    )


def holders_of(*addresses):
    """The tables in which any of these stands, in any column."""

    def text(value):
        return repr(bytes(value) if isinstance(value, memoryview) else value).lower()

    return {
        model.__name__
        for model in apps.get_models()
        for row in model._default_manager.values_list()
        if any(address in text(value) for value in row for address in addresses)
    }


@pytest.mark.parametrize("way", ["mail", "page", "referee"])
def test_an_erased_address_is_nowhere_and_the_story_stays(table, way):
    ana, referee = table.ana, table.referee
    table.seat("Cy", address=ana.address)
    held = ana.writes("From my phone. Reach me at ANA@example.org.", sender="ana@phone.example")
    referee.browser.post(f"/mail/{held.pk}/", {"do": "accept"})
    referee.sends(ana, "The story.", "1 day")
    ana.browser.post("/signin/", {"do": "ask", "email": ana.address})
    assert {"Person", "Original", "OutgoingMail", "Submission", "SearchEntry"} <= holders_of(ana.address)
    if way == "mail":
        ana.writes("/erase")
    elif way == "page":
        ana.browser.post("/erase/", {"do": "erase"})
    else:
        referee.posts("erase-player", ana.pk, person=ana.person.pk)
    assert "Your address and your original mails are erased" in ana.last
    tasks.chores()
    assert holders_of(ana.address, "ana@phone.example") == set()
    page = words(referee.opens("span", ana.span.pk))
    assert "Reach me at [address erased]." in page and "The story." in page
    assert ana.browser.get("/").status_code == 302 and table.bo.writes("Still here.").state == "filed"


def test_erasure_from_one_campaign_leaves_another_alone(table):
    zed = Table("reach", "rival@example.org").seat("Zed", address=table.ana.address)
    table.ana.writes("/erase")
    tasks.chores()
    assert zed.writes("I play on.").state == "filed"
    assert not table.campaign.outgoing.filter(to=table.ana.address).exists()
