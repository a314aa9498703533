"""Every page in Chromium: no serious fault of accessibility, light or dark, and none too wide for a phone."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.contrib.staticfiles import finders
from django.test import Client
from django.urls import reverse

SITE = "http://xboat.localhost"


@pytest.fixture
def rendered(table, every_url):
    """Made before the browser starts, since Django's database refuses to run beside Playwright's loop."""
    in_campaign, elsewhere = every_url
    table.referee.person.is_operator = True
    table.referee.person.save()
    pages = [reverse(name, args=["marches", *arguments]) for name, arguments in in_campaign.items()]
    pages += [reverse(name, args=arguments) for name, arguments in elsewhere.items()]
    pages += [f"{table.referee.url('reply', table.ana.pk)}?rule=task", "/nowhere/"]
    answers = {url: (Client() if "signin" in url else table.referee.browser).get(url) for url in pages}
    return {
        url: answer
        for url, answer in answers.items()
        if not answer.streaming and answer.content.startswith(b"<!DOCTYPE html>")
    }


def test_every_page_is_accessible_and_fits_a_phone(rendered, page):
    def serve(route):
        url = route.request.url.removeprefix(SITE)
        if url.startswith("/static/"):
            route.fulfill(path=Path(finders.find(urlsplit(url).path.removeprefix("/static/"))))
        elif url in rendered:
            # A mail's sandbox would stop axe's timers too.
            policy = rendered[url]["Content-Security-Policy"].partition("; sandbox")[0]
            route.fulfill(
                body=rendered[url].content,
                headers={**rendered[url].headers, "Content-Security-Policy": policy},
            )
        else:
            route.abort()

    def serious(**options):
        options |= {"iframes": False, "resultTypes": ["violations"]}
        found = page.evaluate("options => axe.run(options)", options)["violations"]
        return [
            (one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")
        ]

    page.route("**/*", serve)
    page.add_init_script(Axe().axe_script)
    page.set_viewport_size({"width": 360, "height": 700})
    faults = {}
    for url in rendered:
        page.emulate_media(color_scheme="light")
        page.goto(SITE + url)
        page.evaluate(
            "[...document.querySelectorAll('details')].slice(0, 15).forEach(fold => fold.open = true)"
        )
        found = serious()
        page.emulate_media(color_scheme="dark")
        found += serious(runOnly=["color-contrast"])
        if (width := page.evaluate("document.documentElement.scrollWidth")) > 360:
            found.append(("too wide", width))
        faults |= {url: found} if found else {}
    assert faults == {} and len(rendered) > 45
    page.evaluate("document.body.append(document.createElement('button'))")
    assert [rule for rule, _ in serious()] == ["button-name"], "axe does find a fault that is there"
