"""Finds the buttons that POST, in the templates and on a page, and presses one as a browser would."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from backups.schema import tables_of
from campaign.uploads import uploads_folder
from characters.models import Character
from characters.sheets import sheet_of
from mailturns.models import Part, Turn
from mailturns.setup import saved_setup
from tests.copies import read_rows
from tests.table import form_fields, soup
from timelines.models import Plan

TEMPLATES = Path(__file__).parents[3] / "templates"
# Logs of mail and visits, counters, and the index: no undo takes those back.
NOT_THE_GAME = {
    "OutgoingMail",
    "Token",
    "OptOut",
    "Person",
    "Tally",
    "SentForm",
    "Told",
    "History",
    "SearchEntry",
}
CLAIM = re.compile(r"\b(is|are) (sent|mailed|told|on its way|asked by mail)|\bgets? a |^(Sent|Answered)\.")
COUNTERS = {"id", "order", "stamp", "version"}


def _posts(button):
    """One outside any form is in a part of a page, and counts."""
    form = button.find_parent("form")
    return button.get("type") != "button" and (form is None or form.get("method") == "post")


def action_of(button):
    """What a button is listed by: the `do` that it sends, or else its name, or else its words."""
    if button.get("name"):
        return button["value"] if button["name"] == "do" else button["name"]
    form = button.find_parent("form")
    hidden = form and form.get("id") != "undo" and form.select_one("input[name=do]")
    return hidden["value"] if hidden else " ".join(button.get_text().split())


def action(button):
    """The action of a button as it is listed."""
    return button.partition(": ")[2]


def in_templates():
    """Each as `template: action`."""
    found = set()
    for path in [*TEMPLATES.glob("*.html"), *TEMPLATES.glob("desk/**/*.html")]:
        text = path.read_text()
        actions = re.findall(r'include "desk/common/post.html"[^%]*? do="([^"]+)"', text)
        assert len(actions) == text.count('"desk/common/post.html"'), (
            f"Give each form in {path.name} a plain `do`."
        )
        if path.name != "post.html":
            bare = BeautifulSoup(re.sub(r"{%.*?%}|{#.*?#}|{{.*?}}", "", text), "html.parser")
            assert not bare.select("input[type=submit]"), f"Use <button> in {path.name}."
            actions += [action_of(button) for button in bare.select("button") if _posts(button)]
        name = path.relative_to(TEMPLATES).with_suffix("").as_posix().removeprefix("desk/")
        found |= {f"{name}: {action}" for action in actions}
    return found


@dataclass
class Visit:
    """Who opens which page, and what they type. With no `url` they stay where they were sent."""

    who: object
    url: str = ""
    typed: dict = field(default_factory=dict)


@lru_cache(maxsize=4)
def parsed(page):
    """The page's `soup`. It is made once and shared, so do not change it."""
    return soup(page)


def _button(page, action):
    for button in parsed(page).select("button"):
        if _posts(button) and (action_of(button) + " ").startswith(action + " "):
            return button
    raise AssertionError(f"{page.request['PATH_INFO']} has no button “{action}”.")


def _form_of(page, button):
    return button.find_parent("form") or parsed(page).find("form", id=button["form"])


def shown(page, action):
    """What the form with this button holds."""
    form = _form_of(page, _button(page, action))
    fields = form_fields(form)
    for select in form.select("select[name]"):
        chosen = select.select_one("[selected]") or select.select_one("option")
        fields[select["name"]] = chosen["value"] if chosen else ""
    return fields


def press(who, page, action, /, **typed):
    button = _button(page, action)
    fields = shown(page, action)
    if button.get("name"):
        fields[button["name"]] = button.get("value", "")
    target = button.get("formaction") or _form_of(page, button).get("action", "")
    response = who.browser.post(urljoin(page.request["PATH_INFO"], target), fields | typed, follow=True)
    assert response.status_code == 200
    return response


def is_asking(page):
    return bool(parsed(page).select("#ask-first"))


def promises_mail(page):
    return any(CLAIM.search(line.text) for line in parsed(page).select("#ask-first p"))


def answer(who, page, *, yes, **files):
    value = parsed(page).select("#ask-first button")[yes]["value"]
    return press(who, page, "ask", **files, ask=value)


def the_game():
    """Every row of the game, the saved set-up and the uploads, less ids and the times of deeds."""
    state = {"set-up": saved_setup(), "uploads": sorted(map(str, uploads_folder().glob("*/label")))}
    rows = read_rows()
    for table in tables_of():
        if (name := table.__name__) not in NOT_THE_GAME and not name.startswith("OutgoingMail"):
            state[name] = sorted(repr(_plain(table, row)) for row in rows[table])
    # A sheet is what its changes add up to, and a closed plan is no more than a record.
    state["Change"] = [sheet_of(character) for character in Character.objects.order_by("id")]
    state["Plan"] = list(Plan.objects.filter(closed_at=None).values("place", "stay_together"))
    # A character who leaves a scene gets a new row for the same turn.
    state["Turn"] = sorted(
        (turn.names, turn.is_open, bool(turn.waiting_since), bool(turn.snoozed_until))
        for turn in Turn.objects.all()
    )
    state["Part"] = [(part.turn.names, part.number, part.span_id, part.aside) for part in Part.objects.all()]
    return state


def _plain(table, row):
    named = zip((column.attname for column in table._meta.concrete_fields), row, strict=True)
    return {key: isinstance(value, datetime) or value for key, value in named if key not in COUNTERS}
