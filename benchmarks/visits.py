"""The pages that are measured, and whose query counts the tests fix, as a signed-in browser asks for them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.http import HttpResponse
from django.test import Client
from django.urls import reverse

from benchmarks.words import vocabulary
from campaign.models import Campaign, Person
from mailturns.models import Draft


class Page(NamedTuple):
    address: str
    by_player: bool = False
    """Otherwise the referee asks for it."""
    has_draft: bool = False


DRAFT = {"prose": "The ship lifts at dawn.", "time": "2 weeks", "place": "in transit"}
PAGES = {
    "Queue": Page("{desk}"),
    "Reply page": Page("{desk}characters/{who}/reply/"),
    "Reply page with a draft": Page("{desk}characters/{who}/reply/", has_draft=True),
    "A draft’s forecast": Page("{desk}characters/{who}/outlook/?time=2+weeks&place=in+transit"),
    "Who may meet": Page("{desk}meetings/?who={who}"),
    "Chart": Page("{desk}chart/?who={who}"),
    "Search, a rare word": Page("{desk}search/?q={rare}"),
    "Search, a very common word": Page("{desk}search/?q={common}"),
    "Search, a phrase": Page('{desk}search/?q="{common}+{other}"'),
    "Search in what one was told": Page("{desk}search/?q={common}&told={who}"),
    "A player’s search": Page("{story}search/?q={common}", by_player=True),
    "Story": Page("{story}", by_player=True),
}


class Visitor:
    """Each `number` gives another character and other words. Those that await the referee come first."""

    def __init__(self, campaign: Campaign) -> None:
        self._desk, self._referee = reverse("queue", args=[campaign.slug]), campaign.founder
        cast = list(campaign.characters.select_related("player").order_by("id"))
        self._cast = cast[::3] + cast[1::3] + cast[2::3]
        self._browsers: dict[Person, Client] = {}

    @contextmanager
    def visiting(self, page: Page, number: int) -> Iterator[tuple[Client, str]]:
        """Give the browser and the address. A draft that the page needs is saved first, and deleted after."""
        browser, address = self._request(page, number)
        if page.has_draft and browser.post(address, {"do": "autosave", **DRAFT}).status_code != 200:
            raise SystemExit(f"No draft was saved at {address}.")
        try:
            yield browser, address
        finally:
            if page.has_draft:
                Draft.objects.filter(prose=DRAFT["prose"]).delete()

    def _request(self, page: Page, number: int) -> tuple[Client, str]:
        character, words = self._cast[number % len(self._cast)], vocabulary()
        person = character.player if page.by_player and character.player else self._referee
        if person not in self._browsers:
            browser = self._browsers[person] = Client(headers={"host": "localhost"})
            browser.force_login(person)
            # A client sets up its middleware on its first request, which a server does only once.
            browser.get(reverse("home"))
        return self._browsers[person], page.address.format(
            desk=self._desk,
            story=reverse("story", args=[character.pk]),
            who=character.pk,
            # Nouns among the 70 commonest words. Each is in a tenth to a third of all texts.
            common=("ship", "port", "cargo", "captain", "jump", "crew")[number % 6],
            other=("door", "fuel", "broker", "night", "hold")[number % 5],
            rare=words[5_000 + 97 * number % 10_000],
        )


def fetch(browser: Client, address: str) -> HttpResponse:
    response = browser.get(address)
    if response.status_code != 200:
        raise SystemExit(f"{address} gave status {response.status_code}.")
    return response  # type: ignore[return-value]
