"""Every button that POSTs is harmless, is undone by another, or asks first."""

import pytest
from django.core import mail as django_mail

from mailturns.models import OutgoingMail
from tests.desk.buttons.asking import ASKING, TO_OTHERS, TO_PLAYERS
from tests.desk.buttons.harmless import HARMLESS, LISTED
from tests.desk.buttons.pressing import (
    Visit,
    action,
    answer,
    in_templates,
    is_asking,
    parsed,
    press,
    promises_mail,
    shown,
    the_game,
)
from tests.desk.buttons.undone import UNDONE
from tests.table import words


def differences(before, after):
    return {name for name in before if before[name] != after[name]}


def with_the_outbox():
    mails = list(OutgoingMail.objects.order_by("id").values_list("state", flat=True))
    return the_game() | {"outbox": (mails, len(django_mail.outbox))}


def test_every_button_is_listed():
    listed = {*HARMLESS, *LISTED, *ASKING, *UNDONE, *(undo.by for undo in UNDONE.values())}
    unlisted, gone = sorted(in_templates() - listed), sorted(listed - in_templates())
    assert not unlisted, f"Give each a guard, and list it in a file beside this one: {unlisted}"
    assert not gone, f"No template has these any more: {gone}"


@pytest.fixture(autouse=True)
def own_home(settings, tmp_path):
    settings.XBOAT_HOME = tmp_path


def rewound(typed):
    files = {name: value for name, value in typed.items() if hasattr(value, "seek")}
    for file in files.values():
        file.seek(0)
    return files


@pytest.mark.parametrize("button", ASKING)
def test_it_says_what_will_be_lost_and_acts_only_on_yes(table, settings, button):
    table.settings = settings
    scene, says = ASKING[button]
    visit = scene(table)
    who, page = visit.who, visit.who.browser.get(visit.url)
    before = with_the_outbox()

    asking = press(who, page, action(button), **visit.typed)
    assert is_asking(asking) and says in words(asking)
    assert not promises_mail(asking) or button in (*TO_PLAYERS, *TO_OTHERS)
    assert not differences(before, with_the_outbox())

    declined = answer(who, asking, yes=False, **rewound(visit.typed))
    assert "Nothing was changed." in words(declined)
    assert not differences(before, with_the_outbox())

    done = answer(who, asking, yes=True, **rewound(visit.typed))
    assert not is_asking(done) and not parsed(done).select("main .error")
    assert differences(before, with_the_outbox())


@pytest.mark.parametrize("button", HARMLESS)
def test_a_harmless_one_changes_only_what_is_listed_and_deletes_nothing(table, settings, button):
    table.settings = settings
    scene, changes = HARMLESS[button]
    visit = scene(table)
    page, before = visit.who.browser.get(visit.url), with_the_outbox()
    done = press(visit.who, page, action(button), **visit.typed)
    assert not parsed(done).select("main .error, main .errorlist")
    after = with_the_outbox()
    assert differences(before, after) == changes
    assert all(len(after[name]) >= len(before[name]) for name in changes)


@pytest.mark.parametrize("button", UNDONE)
def test_its_undo_puts_the_game_back_as_it_was(table, settings, button):
    table.settings = settings
    undo = UNDONE[button]
    steps = undo.scene(table)
    visit = next(steps)
    page = visit.who.browser.get(visit.url)
    held, before = shown(page, action(button)), the_game()

    done = press_and_agree(visit, page, button)
    assert differences(before, the_game()) - undo.leaves

    # A form that is its own undo is saved again with what it held.
    old = {name: held.get(name, []) for name in visit.typed}
    back = next(steps, Visit(visit.who, visit.url, old) if undo.by == button else Visit(visit.who))
    press_and_agree(back, back.who.browser.get(back.url) if back.url else done, undo.by)
    after = the_game()
    for name in before.keys() - undo.leaves:
        assert after[name] == before[name], name


def press_and_agree(visit, page, button):
    page = press(visit.who, page, action(button), **visit.typed)
    page = answer(visit.who, page, yes=True) if is_asking(page) else page
    assert not parsed(page).select("main .notice.error[role]")
    return page
