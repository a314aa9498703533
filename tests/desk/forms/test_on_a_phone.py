"""No page scrolls sideways on a phone, however long its names and addresses are."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.contrib.staticfiles import finders
from django.db.models import F, Value
from django.db.models.functions import Concat

from backups.schema import tables_of
from tests.desk.forms.walking import Saved, find_presses

SITE, WIDTH = "http://xboat.localhost", 360
LONG = "wolfeschlegelsteinhausenbergerdorff" * 2
LABELS = {"address", "addressed_to", "email", "known_as", "name", "place", "sender", "subject", "to"}
STYLES = re.compile(r"<link[^>]*stylesheet[^>]*>|<style.*?</style>", re.DOTALL)
# It costs a tenth of loading the page, and no script runs here either way.
REPLACE_BODY = "html => document.body.replaceWith(new DOMParser().parseFromString(html, 'text/html').body)"
STICKING_OUT = """width => [...document.querySelectorAll('body *')]
    .filter(one => one.getBoundingClientRect().right > width && !one.closest('.scrolls, svg'))
    .slice(-2).map(one => one.outerHTML.slice(0, 90))"""


@pytest.fixture
def pages(table, rich):
    """Each page, and each that a button shows. Django's database refuses to run beside Playwright's loop."""
    table.referee.posts("news", do="record", text="A long wait.", date="364-1131 23:59", at="Regina")
    for model in tables_of():
        if model.__name__ not in ("OwnTable", "MappedWorld"):  # whose names are Xboat's, or short
            for name in LABELS & {field.name for field in model._meta.concrete_fields}:
                model._base_manager.exclude(**{name: ""}).update(**{name: Concat(Value(LONG), F(name))})
    start = Saved(*{browser for browser, _ in rich.visits})
    answers = {url: browser.get(url) for browser, url in rich.visits}
    for press in find_presses(rich.visits, start):
        answers[str(press)] = press.send()
        start.restore()
    return {
        name: answer.text
        for name, answer in answers.items()
        if not answer.streaming and answer.content.startswith(b"<!DOCTYPE html>")
    }


def test_long_names_and_addresses_wrap(pages, page):
    def serve(route):
        path = urlsplit(route.request.url).path
        if path.endswith(".css"):
            route.fulfill(path=Path(finders.find(path.removeprefix("/static/"))))
        elif path[1:].isdigit():
            route.fulfill(body=list(pages.values())[int(path[1:])], content_type="text/html")
        else:
            route.abort()

    page.route("**/*", serve)
    page.set_viewport_size({"width": WIDTH, "height": 700})
    too_wide, loaded = {}, None
    for number, (name, html) in enumerate(pages.items()):
        if STYLES.findall(html.partition("</head>")[0]) == STYLES.findall(html) == loaded:
            page.evaluate(REPLACE_BODY, html)
        else:
            page.goto(f"{SITE}/{number}")
            loaded = STYLES.findall(html)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        if page.evaluate("document.documentElement.scrollWidth") > WIDTH:
            too_wide[name] = page.evaluate(STICKING_OUT, WIDTH)
    assert not too_wide, "\n".join(f"{name}: {parts}" for name, parts in too_wide.items())
    assert sum(LONG in text for text in pages.values()) > 100
    page.evaluate(REPLACE_BODY, f"<pre style='white-space: pre; overflow: visible'>{LONG}</pre>")
    assert page.evaluate("document.documentElement.scrollWidth") > WIDTH, "a page that is too wide is seen"
