"""One form sent several times at once to a real server, and double clicks in a browser."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.table import form_fields


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_simultaneous_copies_act_once_and_land_together(site, request, database):
    if database == "postgresql":
        site.env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def visit(url, fields=None):
        with browser.open(url, fields and urlencode(fields, doseq=True).encode()) as response:
            return response.url, BeautifulSoup(response.read(), "html.parser")

    link = site.serve("--demo")
    visit(link, form_fields(visit(link)[1].select_one("main form")))
    url = f"{site.url}/c/demo/announce/"
    for text in ("No game in May.", "None in June.", "Back in July."):
        form = form_fields(visit(url)[1].select_one("main form")) | {"text": text, "ask": []}
        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(visit, [url] * 4, [form] * 4))
        assert [(landed, page.text.count(text)) for landed, page in answers] == [(url, 1)] * 4


def test_a_double_click_signs_in(site, page):
    """The second press comes while the first is unanswered, and so would make the browser drop its cookie."""
    page.goto(site.serve("--demo"))
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.locator("main button").evaluate("button => { button.click(); setTimeout(() => button.click(), 5) }")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible(timeout=30_000)
    assert len(sent) == 1
