"""Xboat as its users run it: real processes, sockets and a browser."""

import json
import os
import re
import shutil
import signal
import smtplib
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from aiosmtpd.controller import Controller
from playwright.sync_api import sync_playwright

from tests.letters import parse, reply_address, reply_to, text_of
from tests.servers import free_port, wait_for

ROOT = Path(__file__).parent.parent
SETTINGS = ("XBOAT_", "EMAIL_URL", "IMAP_URL", "ANYMAIL_", "DATABASE_URL", "REDIS_URL", "DJANGO_")
CHROMIUM_FEATURES_OFF = (
    # These more than double what a page costs: the address bar's own pages, and new frames and processes.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "RenderDocument", "SpareRendererForSitePerProcess"),
    # Playwright turns these off, but Chromium heeds only the last list that it is given.
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    *("SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"),
)


class Site:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.programs = Path(sys.executable).parent
        self.port, self.smtp_port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
        self.env |= {"XBOAT_HOME": str(folder / "home"), "XBOAT_SEND_DELAY": "0"}

    def run(self, *arguments, stdin=b"", status=0):
        done = subprocess.run(
            [self.programs / "xboat", *arguments],
            env=self.env,
            cwd=self.folder,
            input=stdin,
            capture_output=True,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    def json(self, *arguments, **options):
        return [json.loads(line) for line in self.run(*arguments, "--json", **options).stdout.splitlines()]

    def start(self, program, *arguments, env=None):
        log = self.folder / f"{Path(program).name}-{len(self.processes)}.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                [self.programs / program, *arguments],
                env=env or self.env,
                cwd=self.folder,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        process.log = log
        self.processes.append(process)
        return process

    def serve(self, *options, migrating=False):
        """Start `serve` and return its sign-in link. With `migrating`, it must make a new home itself."""
        if not migrating:
            self.skip_first_start()
        ports = ["--port", str(self.port), "--smtp-port", str(self.smtp_port)]
        self.server = self.start("xboat", "serve", *ports, *options)
        return wait_for(lambda: self.has_said(self.server, r"http\S+/signin/\S+"), "the sign-in link")[0]

    def has_said(self, process, pattern):
        assert process.poll() is None, process.log.read_text()
        return re.search(pattern, process.log.read_text())

    def interrupt(self, by=signal.SIGINT):
        self.server.send_signal(by)
        return self.server.wait(30), self.server.log.read_text()

    def kill(self, process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def mail(self, message):
        with smtplib.SMTP("127.0.0.1", self.smtp_port, local_hostname="client.example") as client:
            client.send_message(message)

    def skip_first_start(self):
        """Give a new SQLite home its empty tables. Migrating takes seconds, and other tests cover it."""
        home = Path(self.env["XBOAT_HOME"])
        if not home.exists() and not self.env.get("DATABASE_URL") and self.programs == Site(home).programs:
            home.mkdir(mode=0o700)
            (home / "xboat.sqlite3").write_bytes(empty_database())

    def begin(self, *players):
        """A campaign with a character at Regina for each name."""
        self.skip_first_start()
        self.run("campaign", "new", "marches", "--referee", "referee@example.org")
        for name in players:
            self.run("character", "new", "marches", name, "--player", f"{name}@example.org", "--at", "Regina")


@cache
def empty_database():
    with TemporaryDirectory() as folder:
        Site(Path(folder)).run("migrate")
        with closing(sqlite3.connect(Path(folder, "home/xboat.sqlite3"))) as database:
            return database.serialize()


class MailServer:
    """An SMTP server on loopback. `trouble(recipient)` may return an answer to give in place of 250."""

    def __init__(self):
        self.port, self.received, self.trouble = free_port(), [], lambda recipient: None
        self.url = f"smtp://127.0.0.1:{self.port}"

    def start(self):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port, server_hostname="sink")
        self.controller.start()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if answer := self.trouble(address):
            return answer
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(parse(envelope.original_content))
        return "250 OK"

    def mails(self, to, kind):
        return [mail for mail in self.received if mail["To"] == to and mail["X-Xboat-Mail"] == kind]

    def wait_for(self, to, kind, number=1):
        return wait_for(lambda: self.mails(to, kind)[number - 1 :], f"{kind} {number} to {to}")[0]

    def token_address(self, to):
        return reply_address(self.wait_for(to, "welcome"))


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    for process in site.processes:
        site.kill(process)
        print(process.log.read_text())


@pytest.fixture
def mail_server():
    server = MailServer()
    server.start()
    yield server
    server.controller.stop()


@pytest.fixture
def page():
    """A Chromium page that fails the test on a script error or a breach of the security policy."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", f"--disable-features={','.join(CHROMIUM_FEATURES_OFF)}"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        page, faults = browser.new_context().new_page(), []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        yield page
        browser.close()
    assert not faults


class Game:
    """A served campaign whose players use real SMTP both ways, and whose referee is at the browser."""

    def __init__(self, site, mail_server, page):
        self.site, self.post, self.page = site, mail_server, page
        site.env["EMAIL_URL"] = mail_server.url
        page.goto(site.serve())
        page.get_by_label("Your mail address").fill("referee@example.org")
        page.get_by_role("button", name="Sign in").click()
        page.get_by_role("link", name="Start a campaign").click()
        page.get_by_label("Name", exact=True).fill("Marches")
        page.get_by_label("Players get a receipt").select_option("each")
        page.get_by_role("button", name="Create the campaign").click()

    def open(self, tab):
        self.page.get_by_role("navigation", name="Campaign").get_by_role("link", name=tab).click()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def seat(self, name, at="Regina"):
        self.open("Characters")
        self.page.get_by_label("Character’s name").fill(name)
        self.page.get_by_label("Player’s mail address").fill(f"{name.lower()}@example.org")
        self.page.get_by_label("Starts at").fill(at)
        self.press("Add and mail the welcome")

    def mail(self, name, kind, number=1):
        return self.post.wait_for(f"{name.lower()}@example.org", kind, number)

    def read(self, name, kind, number=1):
        return text_of(self.mail(name, kind, number))

    def writes(self, name, text, answering="welcome", **options):
        """Return the receipt's text, unless the mail comes from another address."""
        self.site.mail(mail := reply_to(self.mail(name, answering), text, **options))

        def receipts():
            """One for an /accept may be part of the meeting's notice."""
            mails = (one for kind in ("receipt", "met") for one in self.post.mails(mail["From"], kind))
            return [one for one in mails if one["In-Reply-To"] == mail["Message-ID"]]

        return None if options else text_of(wait_for(receipts, f"{name}’s receipt")[0])

    def open_turn(self, name):
        self.open("Queue")
        self.page.locator("#mine, #theirs").get_by_role("link", name=name).click()

    def fill_rule(self, rule, **fields):
        """Fill in a rule's form, by its arguments' names."""
        self.page.evaluate("async name => (await import('/static/desk/rules.js')).openRule(name)", rule)
        for name, value in fields.items():
            field = self.page.locator(f"#arg-{name}")
            field.evaluate("field => field.closest('details')?.setAttribute('open', '')")
            is_choice = field.evaluate("field => field.tagName") == "SELECT"
            if value is True:
                field.check()
            else:
                field.select_option(value) if is_choice else field.fill(value)

    def work_out(self, rule, **fields):
        self.fill_rule(rule, **fields)
        self.press("Work it out")
        self.page.locator("#latest").wait_for()


@pytest.fixture
def game(site, mail_server, page):
    return Game(site, mail_server, page)
