"""Every form on every page is safe twice, when stale, and with junk in any field."""

import re
from pathlib import Path
from pprint import pformat
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import desk
from desk.form_keys import FORM_KEY
from tests.desk.forms.walking import Saved, changed, rows
from tests.table import soup

JUNK = ["9" * 30, "-1", "1e999 ²\0'<"]


def test_a_form_sent_twice_does_what_it_does_once(rich, presses):
    faults, acted = {}, 0
    for press in presses:
        first = press.send(follow=False)
        once = rows()
        second = press.send()
        landed = second.redirect_chain[0][0] if second.redirect_chain else None
        if changed(once) or second.status_code != 200 or first.get("Location", landed) != landed:
            faults[str(press)] = changed(once), first.get("Location"), landed, second.status_code
        acted += once != rich.start.rows
        rich.start.restore()
    assert not faults, pformat(faults)
    assert acted > 55, "Too many forms were refused as they were filled in."


def stale_fault(press, before):
    """What is wrong with how a form from an old page is answered, if anything is."""
    marker = "Second thoughts, typed in another tab"
    press = press.in_another_tab(marker)
    response = press.send()
    if response.status_code >= 500:
        return "an error"
    is_wanted = marker in press.fields.values() and press.fields.get("do") != "discard"
    if is_wanted and marker not in response.text and marker not in repr(rows()):
        return "the words are lost"
    flashed = " ".join(re.findall(r'<p class="notice success" role="status">(.*?)</p>', response.text))
    if re.search(r"\b(is|are) (told|sent|mailed|offered|on its way)\b", flashed) and not changed(before):
        return f"nothing happened, but: {flashed}"
    return None


def test_a_stale_form_keeps_its_words_and_claims_nothing_false(rich, presses):
    """Each is sent after itself and after every other form of its page."""
    faults = {}
    for first in presses:
        first.send()
        if changed(rich.start.rows):
            after = Saved(first.browser)
            for second in presses:
                if second.page == first.page and second.browser is first.browser:
                    if fault := stale_fault(second, after.rows):
                        faults[f"{second}, after {first}"] = fault
                    after.restore()
        rich.start.restore()
    assert not faults, pformat(faults)


def test_junk_in_any_field_is_no_error(rich, presses):
    faults, tried = [], set()
    for press in presses:
        for name in press.fields.keys() - {"csrfmiddlewaretoken", FORM_KEY}:
            # A form's first button stands for its others, unless it has this field to itself.
            if (mark := (press.route, name, frozenset(press.fields), repr(press.fields.get("ask")))) in tried:
                continue
            tried.add(mark)
            for junk in JUNK:
                response = press.having({name: junk}).send(follow=False)
                if response.status_code == 302 and changed(rich.start.rows):  # is what was stored shown?
                    response = press.browser.get(response.url)
                if response.status_code >= 500:
                    faults.append(f"{press}, with {name}={junk!r}")
                rich.start.restore()
    assert not faults, pformat(faults)


def test_junk_in_any_address_is_no_error(rich):
    """A page is asked for with each name that its links and forms use, or that any view reads."""
    source = "".join(path.read_text() for path in Path(desk.__file__).parent.rglob("*.py"))
    read = set(re.findall(r'GET(?:\.get\(|\.getlist\(|\[|, )"([\w-]+)"', source))
    faults = []
    for browser, url in rich.visits:
        path, response = urlsplit(url).path, browser.get(url)
        page = soup(response if not response.streaming else SimpleNamespace(content=""))
        links = [urlsplit(link["href"]) for link in page.select("a[href]")]
        own = {name for link in links if link.path in ("", path) for name, _ in parse_qsl(link.query)}
        own |= {field["name"] for field in page.select("main form:not([method=post]) [name]")}
        asked = [(path, {name: junk}) for name in own for junk in JUNK]
        asked += [(path, dict.fromkeys(own | read, junk)) for junk in JUNK]
        asked += [
            (f"{path[: at.start()]}{JUNK[0]}{path[at.end() :]}", {}) for at in re.finditer(r"\b\d+\b", path)
        ]
        faults += [one for one in asked if browser.get(*one).status_code >= 500]
    assert not faults, pformat(faults)
