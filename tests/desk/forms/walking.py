"""Finds every form of a campaign by opening its pages, fills each in, and puts the game back after a try."""

from dataclasses import dataclass, replace
from datetime import datetime
from urllib.parse import urljoin, urlsplit
from uuid import uuid4

from django.contrib.sessions.models import Session
from django.core import mail as django_mail
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import resolve

from campaign.models import SentForm, Tally
from campaign.uploads import delete, uploads_folder
from desk.form_keys import FORM_KEY
from mailturns.models import Draft
from tests.copies import read_rows, write_rows
from tests.mailturns.old_mail.archives import mbox, short_game
from tests.sectors import TAB
from tests.table import form_fields, soup

WORDS = "Words that somebody typed"
# For a field that is empty, by its name. Any other empty text area gets WORDS.
PLAUSIBLE = {
    "address": "di@example.org",
    "at": "Regina",
    "because": WORDS,
    "changes": "credits +7",
    "email": "ana@example.org",
    "hex": "0102",
    "position": "1,0",
    "name": "Zed",
    "player": "zed@example.org",
    "sector_name": "Rift",
    "transit": "1 week",
    "uwp": "B564500-B",
    "world": "Tollen",
}
FILES = {
    "bring-in": ("game.mbox", mbox(short_game())),
    "map-sectors": ("Ladder.tab", TAB.encode()),
    "chronicle": ("tale.csv", b"event,who,time,place\nstart,Yan,,Regina\n"),
    "reply": ("plan.txt", b"a plan"),
}
# Its buttons call mail servers. `tests/mailturns/mailbox/test_setup_page.py` presses them against real ones.
NOT_PRESSED = "setup"
NOT_THE_GAME = (Session, SentForm, Tally)


@dataclass(frozen=True)
class Press:
    """One button of one form, with all that a browser would send."""

    browser: Client
    url: str
    fields: dict
    button: str
    page: str

    @property
    def route(self):
        return resolve(urlsplit(self.url).path).url_name

    def __str__(self):
        return f"{self.route}: {self.button}"

    def send(self, follow=True):
        fields = {
            name: SimpleUploadedFile(*value) if isinstance(value, tuple) else value
            for name, value in self.fields.items()
        }
        return self.browser.post(self.url, fields, follow=follow)

    def having(self, fields):
        return replace(self, fields=self.fields | fields)

    def in_another_tab(self, words=WORDS):
        retyped = {name: words for name, value in self.fields.items() if value == WORDS}
        return self.having({FORM_KEY: uuid4().hex, **retyped})


def _filled_in(form, route):
    fields = form_fields(form)
    for field in form.select("input[name], textarea[name]"):
        name = field["name"]
        if field.get("type") == "checkbox":
            fields.setdefault(name, [])
        elif field.get("type") == "file":
            fields[name] = FILES[route] if route in FILES and name != "metadata" else ""
        elif field.name == "textarea" and name in ("text", "prose", "message", "word", "description"):
            fields[name] = fields[name] if route == "table" else WORDS
        elif field.get("type") != "hidden" and fields.get(name) in ("", [""]):
            fields[name] = PLAUSIBLE.get(name, "")
        elif name == "length" and field.get("type") != "hidden":
            fields[name] = "2 days"
    for select in form.select("select[name]"):
        options = [
            one.get("value", one.text) for one in select.select("[selected]") + select.select("option")
        ]
        fields[select["name"]] = next(filter(None, options), "")
    return fields


def presses_on(browser, url, response):
    page = soup(response)
    for form in page.select("form[method=post]"):
        for button in form.select("button:not([type=button], [disabled], [form])") + page.select(
            f"button[form='{form.get('id')}']"
        ):
            target = urljoin(url, button.get("formaction") or form.get("action", ""))
            fields = _filled_in(form, resolve(urlsplit(target).path).url_name)
            if button.get("name"):
                fields[button["name"]] = button.get("value", "")
            yield Press(browser, target, fields, " ".join(button.get_text().split()), url)


def find_presses(visits, start):
    """Those on the pages, and those that they lead to: such as the answers to a question."""
    found = {}
    for browser, url in visits:
        response = browser.get(url)
        if not response.streaming and response.status_code == 200:
            for press in presses_on(browser, url, response):
                if press.route != NOT_PRESSED:
                    found.setdefault(str(press), press)
    for press in list(found.values()):
        response = press.send(follow=False)
        if response.status_code == 200 and rows() == start.rows:
            for further in presses_on(press.browser, press.url, response):
                found.setdefault(str(further), replace(further, page=press.page))
        start.restore()
    return list(found.values())


def rows():
    """Every row of the game, and the count of mails that have left."""
    game = {table: held for table, held in read_rows().items() if table not in NOT_THE_GAME}
    return game | {"mails": len(django_mail.outbox)}


def changed(before):
    """The tables that differ now. A draft that is only saved again is the same draft."""

    def plain(table, held):
        if table is not Draft:
            return held
        return [[isinstance(one, datetime) or one for one in row] for row in held]

    return [table for table, held in rows().items() if plain(table, held) != plain(table, before[table])]


class Saved:
    """The site as it is now. Transactions really commit here, so a rollback could not bring it back."""

    def __init__(self, *browsers):
        self.rows = rows()
        self.tables = read_rows()
        self.uploads = _uploads()
        self.cookies = [(browser, browser.cookies.output(header="", sep=";")) for browser in browsers]

    def restore(self):
        del django_mail.outbox[self.rows["mails"] :]
        for browser, cookies in self.cookies:
            browser.cookies.clear()
            browser.cookies.load(cookies)
        write_rows(self.tables, over=read_rows())
        if _uploads() != self.uploads:
            delete(uploads_folder())
            for path, content in self.uploads.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)


def _uploads():
    return {path: path.read_bytes() for path in uploads_folder().rglob("*") if path.is_file()}
