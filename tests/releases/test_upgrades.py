"""Every release's data set must open in this one. Real commands change the home; the test then looks in."""

import json
import shutil
from collections import Counter
from contextlib import contextmanager
from email.message import EmailMessage
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from django.conf import settings
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler
from django.test import Client, override_settings
from django.urls import resolve, reverse
from environ import Env

from backups.schema import tables_of
from campaign.models import Campaign, MappedWorld
from campaign.signin import CONSOLE_LIFE, new_link
from desk import urls
from desk.models import SearchEntry
from mailturns.actions.held import accept_held
from mailturns.actions.past import begin_import, tell_story_so_far
from mailturns.actions.unsent import make_all_due
from mailturns.actions.veterans import NOWHERE, add_veteran, unwelcomed
from mailturns.book import Book, as_markdown
from mailturns.jobs import triggers
from mailturns.models import Draft, OptOut, Part
from tests.backups.bundles import Zip
from tests.letters import text_of
from tests.releases import dumps
from tests.releases.facts import facts_of, hits, migration_digests, reply_addresses
from tests.table import soup

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))

# Each `table.column` that a migration has since moved or rewritten on purpose. The facts must still hold.
REWRITTEN = set()
PAGES_OF_A_KIND = 2


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def expected(release):
    return json.loads((release / "expected.json").read_bytes())


@pytest.fixture
def inside(site, django_db_blocker):
    """Puts the site's home and database in place of the suite's own, and gives its campaign."""

    @contextmanager
    def inside():
        home, url = Path(site.env["XBOAT_HOME"]), site.env.get("DATABASE_URL")
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": home / "xboat.sqlite3"}
        theirs = ConnectionHandler({"default": Env.db_url_config(url) if url else sqlite})
        storage = settings.STORAGES["default"] | {"OPTIONS": {"location": home / "attachments"}}
        ours, connections["default"] = connections["default"], theirs["default"]
        try:
            with (
                django_db_blocker.unblock(),
                override_settings(XBOAT_HOME=home, STORAGES=settings.STORAGES | {"default": storage}),
                triggers.paused(),
            ):
                yield Campaign.objects.get()
        finally:
            connections["default"] = ours
            theirs.close_all()

    return inside


def as_far_as(recorded, found):
    """What was found, less the keys that a later release has added."""
    if isinstance(recorded, dict) and isinstance(found, dict) and recorded:
        return {key: as_far_as(recorded[key], found[key]) for key in recorded if key in found}
    if isinstance(recorded, list) and isinstance(found, list) and len(recorded) == len(found):
        return [as_far_as(*pair) for pair in zip(recorded, found, strict=True)]
    return found


def check_facts(campaign, expected):
    assert as_far_as(expected["facts"], facts_of(campaign)) == expected["facts"]


def book_of(campaign, name):
    return as_markdown(Book.of(campaign.characters.get(name=name)))


def first_pages(campaign):
    """Those that need no argument, and those that only a script, a button or a mail leads to."""
    ana, draft = campaign.characters.get(name="Ana").pk, Draft.objects.get(prose="Not sent.").key
    world = MappedWorld.objects.earliest("id")
    in_campaign = {one.name: [] for one in urls.campaign_pages if not one.pattern.converters} | {
        "outlook": [ana],
        "odds": [ana],
        "bring-in-sheet": [ana],
        "bring-in-welcome": [unwelcomed(campaign)[0].pk],
        "run-rule": [ana],
        "slash": [ana],
        "map-world": [world.sector_id, world.hex],
        "draft": [draft],
        "preview": [draft, ana],
        "outgoing": [campaign.outgoing.latest("id").pk],
        "past-turn": [Part.objects.filter(is_past=True).earliest("id").pk],
        "put-back": [campaign.workings.earliest("id").pk],
    }
    elsewhere = {one.name: [] for one in urls.urlpatterns[:-1] if not one.pattern.converters} | {
        "signin-link": [new_link(campaign.founder, CONSOLE_LIFE)],
        "unsubscribe": [OptOut.objects.earliest("id").value],
        "join": [campaign.slug],
    }
    elsewhere |= {name: [campaign.slug, *arguments] for name, arguments in in_campaign.items()}
    return [reverse(name, args=arguments) for name, arguments in elsewhere.items()]


def open_pages(person, starts):
    """Follow every link, to a few pages of each kind. Return the kinds that opened."""
    browser, waiting, seen, opened = Client(), list(starts), set(), Counter()
    browser.force_login(person)
    for url in waiting:
        path = urlsplit(url).path
        kind = resolve(path).url_name
        if path in seen or opened[kind] >= PAGES_OF_A_KIND:
            continue
        seen.add(path)
        response = browser.get(url)
        assert response.status_code in (200, 302, 405), url
        opened[kind] += 1
        if response["Content-Type"].startswith("text/html") and not response.streaming:
            for tag in soup(response).select("a[href], iframe[src], form[action], [hx-get]"):
                link = next(filter(None, map(tag.get, ("hx-get", "href", "src", "action"))), "")
                waiting += [urljoin(url, link)] * (not urlsplit(link).scheme)
    return set(opened)


def test_this_release_has_a_data_set():
    assert version("xboat") in [folder.name for folder in RELEASES], "Run `python -m tests.releases.make`."


def test_no_released_migration_has_been_edited(expected):
    now = migration_digests()
    edited = [name for name, digest in expected["migrations"].items() if now.get(name) != digest]
    assert expected["migrations"] and not edited, "Sites have run these already. Add a migration instead."


def test_its_home_is_migrated_and_play_goes_on(release, expected, site, inside, mail_server):
    home = shutil.copytree(release / "home", site.folder / "home")
    dumps.load((release / "database.sql").read_bytes(), database := home / "xboat.sqlite3")
    before = dumps.values(database)
    site.run("migrate")
    after = dumps.values(database)
    lost = {name for name, rows in before.items() if not rows.items() <= after.get(name, {}).items()}
    assert not lost - REWRITTEN

    with inside() as campaign:
        check_facts(campaign, expected)
        assert reply_addresses(campaign) == expected["reply_addresses"]
        assert "It was six months." in book_of(campaign, "Ana") and hits(campaign, '"was six months"')
        newest = SearchEntry.objects.filter(campaign=campaign).latest("id")
        assert newest.told is None, "Old mail that the upgrade has indexed would head every search."
        run = begin_import(campaign, "By hand", by=campaign.founder)
        vera = add_veteran(run, "Vera", player="vera@example.org", at=NOWHERE, by=campaign.founder)
        tell_story_so_far(vera, "Vera was a scout.", by=campaign.founder)
        opened = open_pages(campaign.founder, first_pages(campaign))
        opened |= open_pages(campaign.characters.get(name="Ana").player, ["/"])
        unopened = {one.name for one in urls.campaign_pages + urls.urlpatterns[:-1]} - opened
        assert not unopened, f"No link leads to {', '.join(unopened)}. Add them to `first_pages`."
        accept_held(campaign.incoming.get(state="held"), by=campaign.founder)
        make_all_due()

    site.env["EMAIL_URL"] = mail_server.url
    site.serve()
    turn, texts = EmailMessage(), expected["in_flight"]
    turn["From"], turn["To"] = "ana@example.org", expected["reply_addresses"]["Ana"]
    turn.set_content("I board the dirigible.")
    site.mail(turn)
    assert texts["scheduled"] in text_of(mail_server.wait_for("bo@example.org", "reply"))
    assert texts["unsent"] in text_of(mail_server.wait_for("ana@example.org", "message"))
    for player in ("ana", "cy", "di"):
        mail_server.wait_for(f"{player}@example.org", "receipt")
    with inside() as campaign:
        cast = facts_of(campaign)["characters"]
        last = [cast[name]["story"][-1]["submissions"][-1] for name in ("Ana", "Cy", "Di")]
        assert last == ["I board the dirigible.", texts["held"], texts["unfiled"]]
        assert hits(campaign, "dirigible") == ["I board the dirigible."]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_its_backup_is_restored(release, expected, site, inside, request, database):
    if database == "postgresql":
        site.env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    site.run("restore", release / "backup.zip")
    counts = Zip((release / "backup.zip").read_bytes()).manifest["tables"]
    with inside() as campaign:
        check_facts(campaign, expected)
        assert reply_addresses(campaign) == expected["reply_addresses"]
        for table in tables_of():
            assert table._base_manager.count() >= counts.get(table._meta.label_lower, 0), table


def test_its_archive_is_imported(release, expected, transactional_db):
    call_command("archive", "import", str(release / "archive.zip"))
    # The first release's archives lack the referee's word with a correction.
    correction = "A correction from the referee." if release.name == "0.1.0" else "It was six months."
    assert correction in book_of(Campaign.objects.get(), "Ana")
    check_facts(Campaign.objects.get(), expected)
