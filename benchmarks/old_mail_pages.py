"""Brings a Takeout file in through the pages, as a referee would. `benchmarks.old_mail` runs it."""

import shutil
import sys
from urllib.parse import urljoin

from playwright.sync_api import sync_playwright

from benchmarks.takeout import PLAYERS

PATIENCE_MILLISECONDS = 600_000


def bring_in(signin_link: str, first_page: str, file: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.goto(signin_link)
        with page.expect_navigation():
            page.get_by_role("button", name="Sign in").click()
        page.goto(urljoin(signin_link, first_page))
        page.locator("input[type=file]").set_input_files(file)
        page.locator("#import button").first.click()
        for number, address in enumerate(PLAYERS):
            row = page.locator("fieldset").filter(has_text=address)
            row.get_by_label("Plays the character").fill(f"Scout {number}")
        page.get_by_role("button", name="Preview the turns").click()
        page.get_by_role("button", name="Bring them in").click()
        page.get_by_text("mails came in").wait_for()


if __name__ == "__main__":
    bring_in(*sys.argv[1:])
