"""How soon a rule answers in a browser: `python -m benchmarks.rules`. The method is in docs/benchmarks.md."""

import argparse
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from threading import Thread
from time import perf_counter
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection
from django.test import Client
from django.urls import reverse
from playwright.sync_api import Page, sync_playwright
from waitress.server import create_server

from benchmarks.report import Figure, p95, print_figures
from benchmarks.site import temporary_site

if TYPE_CHECKING:
    from campaign.models import Campaign

SAMPLES = 30
WARM_UP = 1
STORY = "The ship lifts at dawn, and the port falls away below. " * 30

RULES = {
    "A check": ("task", {"purpose": "pick the lock", "trait": "Dexterity", "skill": "Engineering"}),
    "A fight": ("fight", {"foes": "3 Thugs, club, mesh, skill 1; Guard, pistol", "allies": "Bo, rifle"}),
    "A jump": ("jump", {"to": "{elsewhere}", "parsecs": "1", "anyway": "yes"}),
    "Buying cargo": ("buy-cargo", {"tons": "10", "anyway": "yes"}),
    "A port’s market": ("market", {"anyway": "yes"}),
    "A deadline": ("due", {"what": "The loan", "when": "30 days"}),
}

_OPEN = """async ([rule, given]) => {
    await (await import("/static/desk/rules.js")).openRule(rule, given);
    // From the key's own time stamp until the browser is about to paint the answer.
    window.took = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
        const stop = () => done(performance.now() - timeStamp);
        const answer = new MutationObserver(() => requestAnimationFrame(stop));
        answer.observe(document.getElementById("rule-fields"), { childList: true });
        setTimeout(done, 30000);
    }, true));
}"""


class Meter:
    """Wraps the site, and notes the time and the queries of the last rule that it ran."""

    def __init__(self) -> None:
        self._site = get_wsgi_application()
        self.milliseconds, self.queries = 0.0, 0

    def __call__(self, environ: Any, start_response: Any) -> Any:
        if environ["REQUEST_METHOD"] != "POST" or not environ["PATH_INFO"].endswith("/rule/"):
            return self._site(environ, start_response)
        began, self.queries = perf_counter(), 0
        with connection.execute_wrapper(self._count):
            response = self._site(environ, start_response)
        self.milliseconds = 1000 * (perf_counter() - began)
        return response

    def _count(self, execute: Callable[..., Any], *query: Any) -> Any:
        self.queries += 1
        return execute(*query)


def _visits(campaign: "Campaign") -> list[tuple[str, str]]:
    """Return the reply page of each character who has a ship, and a world that they are not at."""
    from campaign.maps.atlases import atlas_of
    from characters.sheets import sheet_of
    from timelines.checker import present

    worlds = list(atlas_of(campaign))
    return [
        (
            reverse("reply", args=[campaign.slug, one.pk]),
            next(world.label for world in worlds if world.key != present(one).world),
        )
        for one in campaign.characters.order_by("id")[: 4 * SAMPLES]
        if sheet_of(one).ship
    ]


@contextmanager
def _browser(client: Client, meter: Meter) -> Iterator[Page]:
    """Serve the site, and give a page of Chromium in which the referee is signed in."""
    server: Any = create_server(meter, listen="127.0.0.1:0")
    Thread(target=server.run, daemon=True).start()
    url, name = f"http://127.0.0.1:{server.effective_port}", settings.SESSION_COOKIE_NAME
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        context = browser.new_context(base_url=url)
        context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": url}])
        yield context.new_page()


def _start_draft(client: Client, address: str) -> None:
    """Replace all drafts with one at this address."""
    from mailturns.models import Draft

    Draft.objects.all().delete()
    client.post(address, {"do": "autosave", "prose": STORY})


def _time(page: Page, client: Client, visit: tuple[str, str], rule: str, given: dict[str, str]) -> float:
    """Open the rule's form, press Enter, and return the milliseconds until its result is in the page."""
    address, elsewhere = visit
    # Django will not use its database in the thread that runs Playwright's event loop.
    (starting := Thread(target=_start_draft, args=(client, address))).start()
    starting.join()
    with page.expect_response(lambda response: "/outlook/" in response.url):
        page.goto(address)
    with page.expect_response("**/odds/"):
        page.evaluate(_OPEN, [rule, {name: it.format(elsewhere=elsewhere) for name, it in given.items()}])
    page.keyboard.press("Enter")
    took: float = page.evaluate("window.took")
    if not page.locator("#latest").count():
        raise SystemExit(f"{rule} did not run: {page.locator('#rules').inner_text()}")
    page.evaluate("localStorage.clear()")  # or the next visit would bring the draft back
    page.goto("about:blank")
    return took


def figures(campaign: "Campaign", samples: int) -> Iterator[Figure]:
    visits, meter = _visits(campaign), Meter()
    client = Client(headers={"host": "localhost"})
    client.force_login(campaign.founder)
    with _browser(client, meter) as page:
        for name, (rule, given) in RULES.items():
            rounds = [
                (
                    _time(page, client, visits[number % len(visits)], rule, given),
                    meter.milliseconds,
                    meter.queries,
                )
                for number in range(WARM_UP + samples)
            ]
            took, worked, queries = zip(*rounds[WARM_UP:], strict=True)
            yield Figure(
                name,
                f"median {median(took):.0f} ms, p95 {p95(took):.0f} ms",
                f"median {median(worked):.0f} ms, p95 {p95(worked):.0f} ms; {max(queries)} queries",
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--full", action="store_true", help="with 500 characters, which takes minutes to build"
    )
    parser.add_argument("--samples", type=int, default=SAMPLES, help="how often to run each rule")
    asked = parser.parse_args()
    with temporary_site():
        # Models can be imported only once Django is set up.
        from benchmarks import large_campaign

        size = large_campaign.FULL if asked.full else large_campaign.TENTH
        title = f"From Enter to a rule’s result, with {size.characters} characters and {size.spans:,} turns"
        print_figures(title, "Of that, in the server", figures(large_campaign.build(size), asked.samples))


if __name__ == "__main__":
    main()
