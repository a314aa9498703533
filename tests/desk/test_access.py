import re
from datetime import timedelta

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaign.models import Campaign, SignInLink
from campaign.signin import CONSOLE_LIFE, new_link
from mailturns.models import Draft
from tests.table import Table, words


def link_in(text):
    return re.search(r"/signin/[\w-]+/", text)[0]


def test_a_mailed_link_signs_in_on_post_and_once(table):
    browser = Client()
    assert browser.get("/c/marches/meetings/", follow=True).redirect_chain[0][0].startswith("/signin/")
    browser.post("/signin/", {"do": "ask", "email": " Referee@Example.org "})
    link = link_in(table.referee.last)
    assert browser.get(link).status_code == 200
    assert browser.get("/").status_code == 302, "a mail scanner's GET signs nobody in"
    assert browser.post(link).url == "/c/marches/meetings/"
    assert Client().post(link).status_code == 410


def test_a_link_expires(table):
    Client().post("/signin/", {"do": "ask", "email": table.ana.address})
    SignInLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert Client().post(link_in(table.ana.last)).status_code == 410


def test_asking_for_a_link_tells_nobody_who_plays(table, mailoutbox):
    known, unknown = (
        words(Client().post("/signin/", {"do": "ask", "email": email}))
        for email in (table.ana.address, "nobody@example.org")
    )
    assert known == unknown and "nobody@example.org" not in [mail.to[0] for mail in mailoutbox]


def test_the_first_console_link_makes_the_operator_who_sees_no_other_campaign(table):
    browser = Client()
    browser.post(f"/signin/{new_link(None, CONSOLE_LIFE)}/", {"email": "operator@example.org"})
    assert (browser.get("/unplaced/").status_code, browser.get("/c/marches/").status_code) == (200, 404)
    assert "operator@example.org" in words(Client().get(f"/signin/{new_link(None, CONSOLE_LIFE)}/"))


def test_only_a_referee_or_the_operator_creates_a_campaign(table):
    new = {"do": "create", "name": "Mine Now", "start": "001-1107"}
    assert Client().post("/campaigns/new/", new).status_code == 302
    assert table.ana.browser.post("/campaigns/new/", new).status_code == 403
    assert not Campaign.objects.filter(slug="mine-now").exists()
    assert table.referee.browser.post("/campaigns/new/", new).url == "/c/mine-now/characters/"


def test_a_players_pages_show_their_own_characters_only(table):
    second = table.seat("Cy", address=table.ana.address)
    table.ana.writes("My own words.")
    table.referee.sends(table.ana, "My own story.")
    home = words(table.ana.browser.get("/"))
    assert "Ana" in home and "Cy" in home and "Bo" not in home
    story = words(table.ana.browser.get(f"/story/{table.ana.pk}/"))
    assert "My own words. My own story." in story
    assert table.ana.browser.get(f"/story/{second.pk}/").status_code == 200
    assert table.bo.browser.get(f"/story/{table.ana.pk}/").status_code == 404


PUBLIC = {"signin", "signin-link", "unsubscribe", "join"}
ANYONES_OWN = {"home", "signout", "erase"}
ANY_REFEREES = {"new-campaign", "bring-in-game", "import-campaign"}
OPERATORS = {"setup", "unplaced"}


def test_no_page_opens_for_anyone_but_those_whom_it_is_for(table, every_url):
    in_campaign, elsewhere = every_url
    rival = Table("reach", "rival@example.org").referee
    pages = {name: reverse(name, args=["marches", *arguments]) for name, arguments in in_campaign.items()}
    pages |= {name: reverse(name, args=arguments) for name, arguments in elsewhere.items()}
    for name, url in pages.items():
        if name not in OPERATORS:
            assert table.referee.browser.get(url).status_code in (200, 302, 405), url
        if name in PUBLIC:
            assert "ana@example.org" not in words(Client().get(url)) or name == "signin-link"
            continue
        intruders = [table.bo, table.outsider] + [rival] * (name not in ANY_REFEREES)
        intruders += [table.ana] * (not url.startswith(("/story/", "/files/")))
        for method in ("get", "post"):
            assert getattr(Client(), method)(url).url.startswith("/signin/"), url
            for intruder in intruders * (name not in ANYONES_OWN):
                refused = 403 if name in ANY_REFEREES else 404
                assert getattr(intruder.browser, method)(url).status_code == refused, url


def test_another_campaigns_things_do_not_open_under_ones_own_campaign(table, every_url):
    rival = Table("reach", "rival@example.org").referee
    for name, arguments in every_url[0].items():
        if arguments and name not in ("draft", "table"):
            assert rival.browser.post(rival.url(name, *arguments)).status_code == 404, name
    rival.posts("draft", *every_url[0]["draft"], do="discard")
    assert Draft.objects.exists()
