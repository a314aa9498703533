from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse

from mailturns.actions.referees import add_referee
from mailturns.models import Application, OutgoingMail
from tests.desk.forms.walking import Saved, find_presses
from timelines.actions.maps import generate_subsector

PUBLIC = ("signin", "signin-link", "unsubscribe", "join")


@pytest.fixture
def rich(table, every_url, settings, tmp_path):
    """The pages of `every_url`, with more to press, as the referee, a player and a stranger see them."""
    referee, ana, by = table.referee, table.ana, table.referee.person
    settings.XBOAT_HOME, settings.EMAIL_URL = tmp_path, "smtp://127.0.0.1:9"
    by.is_operator = True
    by.save()
    cy = table.seat("Cy", address="cyril@example.org")
    generate_subsector(table.campaign, "Reach", letter="B", world_names=["Tollen"], by=by)
    add_referee(table.campaign, "second@example.org", by=by)
    referee.posts("settings", do="snippet", name="Docking", text="The clamps take hold.")
    referee.posts("news", do="record", text="The port burns.", character=cy.pk)
    referee.posts("notes", do="note", text="Hale lies.", is_thread="on")
    referee.posts("application", Application.objects.get().pk, do="rule", rule="classic-character", count=2)
    referee.sends(table.bo, time="1 day")
    ana.writes("I look about.")
    held = ana.writes("I borrow a terminal.", sender="cafe@example.net")
    table.campaign.outgoing.filter(character=cy.pk).update(state=OutgoingMail.State.FAILED, error="550 No")

    in_campaign, elsewhere = every_url
    stranger = Client()
    visits = [(referee.browser, referee.url(name, *arguments)) for name, arguments in in_campaign.items()]
    for name, arguments in elsewhere.items():
        url = reverse(name, args=arguments)
        is_players = url.startswith(("/story/", "/erase/"))
        visits.append((stranger if name in PUBLIC else ana.browser if is_players else referee.browser, url))
    more = [
        referee.url("pair", ana.pk, cy.pk),
        referee.url("span", table.bo.span.pk),
        referee.url("character", table.seat("Di", address="dinah@example.org").pk),
        f"{referee.url('reply', ana.pk)}?rule=task",
        f"{referee.url('sheet', ana.pk)}?edit",
        reverse("incoming", args=[held.pk]),
    ]
    visits += [(referee.browser, url) for url in more]
    browsers = referee.browser, ana.browser, stranger
    for browser in browsers:
        browser.raise_request_exception = False
    return SimpleNamespace(visits=visits, start=Saved(*browsers))


@pytest.fixture
def presses(rich):
    found = find_presses(rich.visits, rich.start)
    assert len(found) > 80
    return found
