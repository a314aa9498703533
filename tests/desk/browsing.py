"""The table's own people in Chromium, on a server in this process, so that a test can use both."""

from threading import Lock

import pytest
from django.conf import settings
from django.test import Client


class Desk:
    def __init__(self, url, page):
        self.url, self.page, self.context = url, page, page.context
        # Held during each request, and by a test that changes the game while pages are polling.
        self.database = Lock()

    def sign_in(self, person):
        client = Client()
        with self.database:
            client.force_login(person)
        name = settings.SESSION_COOKIE_NAME
        self.context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": self.url}])

    def end_sign_in(self):
        self.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)

    def open(self, path, tab=None):
        tab = tab or self.page
        tab.goto(self.url + path)
        return tab

    def new_tab(self, path):
        return self.open(path, self.context.new_page())


def press(tab, name):
    # An autosave changes the address, which would count as a navigation.
    with tab.expect_event("load"):
        tab.get_by_role("button", name=name, exact=True).click()


def call_rules(tab, function, *arguments):
    """Call one of the functions that `rules.js` exports, and wait until it is done."""
    script = "async ([name, all]) => (await import('/static/desk/rules.js'))[name](...all)"
    return tab.evaluate(script, [function, arguments])


def open_rule(tab, name, **given):
    call_rules(tab, "openRule", name, given)


@pytest.fixture
def desk(table, live_server, monkeypatch, request):
    """Signed in as the referee."""
    # Playwright runs an event loop in this thread, which Django would take for an async caller.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    desk = Desk(live_server.url, request.getfixturevalue("page"))
    application = live_server.thread.httpd.get_app()

    def one_at_a_time(environ, start_response):
        """The tests' SQLite is in memory, where the server's threads share one connection."""
        with desk.database:
            return application(environ, start_response)

    monkeypatch.setattr(live_server.thread.httpd, "application", one_at_a_time)
    desk.context.set_default_timeout(15_000)
    desk.sign_in(table.referee.person)
    yield desk
    desk.context.close()  # so that nothing polls while the database is emptied
