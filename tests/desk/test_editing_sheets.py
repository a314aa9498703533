"""The sheet's page: how a sheet is shown, and editing it in place."""

import pytest

from tests.desk import browsing
from tests.desk.buttons.pressing import press, shown
from tests.table import soup, words
from traveller.skills import TRAITS

KIRA = (
    "system = cepheus",
    *(f"trait {trait} = {digit}" for trait, digit in zip(TRAITS, "7A85C2", strict=True)),
    *("skill Pilot-2", "skill Vacc Suit-0", "gear Rope +2", "credits +500"),
    *("field Rank = Scout", "secret Psi = MARKED"),
)


@pytest.fixture
def kira(table):
    table.referee.changes(table.ana, *KIRA)
    return table.ana


def editor(table, query="edit"):
    return table.referee.browser.get(f"{table.referee.url('sheet', table.ana.pk)}?{query}")


def save(table, page, **typed):
    return press(table.referee, page, "edit", **{key.replace("_", "-"): it for key, it in typed.items()})


def new_lines(kira):
    return [str(change) for change in kira.character.changes.all()[len(KIRA) :]]


def error_at(page, key):
    return soup(page).select_one(f"#edit-{key}_error").text


def test_both_pages_show_the_sheet_and_only_one_its_secrets(table, kira):
    referees, own = words(table.referee.opens("sheet", kira.pk)), kira.browser.get(f"/story/{kira.pk}/sheet/")
    for text in (referees, words(own)):
        assert "7A85C2" in text and "Dexterity 10 DM +1" in text and "Vacc Suit 0" in text
    assert "Psi Secret MARKED" in referees and "MARKED" not in own.text and "?edit" not in own.text
    kira.writes("/sheet")
    assert "UPP: 7A85C2" in kira.last


@pytest.mark.parametrize("system", ["free", "fast", "gurps"])
def test_other_kinds_have_no_upp_and_lose_no_trait(table, kira, system):
    table.referee.changes(kira, f"system = {system}")
    text = words(table.referee.opens("sheet", kira.pk))
    assert "UPP" not in text and all(trait in text for trait in TRAITS)
    save(table, editor(table))
    assert new_lines(kira) == [f"system = {system}"]


def test_only_what_differs_is_stored(table, kira):
    rows = {"skill_0_name": "Astrogation", "skill_2_name": "Recon", "skill_2": "0", "gear_0_remove": "on"}
    save(table, editor(table), strength="b", dexterity="A", credits="Cr1,200", life="20", **rows)
    assert new_lines(kira) == [
        *("skill Pilot =", "gear Rope =", "credits = 1,200", "trait Strength = 11"),
        *("skill Astrogation = 2", "skill Recon = 0", "life = 20 of 29"),
    ]


def test_a_sheet_of_over_500_entries_can_be_saved(table, kira):
    for half in "AB":
        table.referee.changes(kira, *(f"gear Crate {half}{number} = 1" for number in range(255)))
    save(table, editor(table), credits="7")
    assert kira.sheet.credits == 7


def test_an_average_sheet_is_one_save_away(table):
    save(table, editor(table, "edit&start=cepheus"))
    assert table.ana.sheet.upp == "777777"


def test_names_and_values_stay_text(table, kira):
    text = "<b>One</b>; two = 3\n\ncredits +5"
    typed = {"gear_1_name": "Sword +1", "field_1_name": "a = b; c", "field_1": text.replace("\n", "\r\n")}
    page = save(table, editor(table), **typed)
    assert kira.sheet.gear == {"Rope": 2, "Sword +1": 1} and kira.sheet.credits == 500
    assert kira.sheet.fields["a = b; c"] == text == soup(page).select(".paper .text")[-1].text
    save(table, editor(table))
    assert len(new_lines(kira)) == 2


def test_bad_values_are_refused_beside_their_fields_and_all_is_kept(table, kira):
    typed = {"strength": "-1", "life": "99", "skill_0": "", "skill_2_name": "vacc suit", "skill_2": "1"}
    page = save(table, editor(table), credits="lots", field_0="Captain", **typed)
    assert "less than 0" in error_at(page, "strength") and "25 life points" in error_at(page, "life")
    assert "its level" in error_at(page, "skill-0") and "twice" in error_at(page, "skill-2")
    assert "not a number" in error_at(page, "credits")
    assert shown(page, "edit")["field-0"] == "Captain" and not new_lines(kira)


def test_a_change_made_meanwhile_is_not_overwritten(table, kira):
    page = editor(table)
    table.referee.changes(kira, "credits -100", "skill Pilot +1", "skill Admin-1", "gear Knife +3")
    page = save(table, page, skill_0="4", strength="9", gear_1_name="Knife", gear_1="1")
    assert "became “3”" in error_at(page, "skill-0") and "became “3”" in error_at(page, "gear-1")
    assert len(new_lines(kira)) == 4
    save(table, page)
    assert kira.sheet.skills == {"Pilot": 4, "Vacc Suit": 0, "Admin": 1}
    assert (kira.sheet.credits, kira.sheet.upp, kira.sheet.gear["Knife"]) == (400, "9A85C2", 1)


def test_a_task_by_mail_uses_the_sheets_edition(table, kira, faces):
    faces += [1, 3, 4]
    kira.writes("/task land, with a boon skill=Pilot difficulty=very difficult")
    assert "against 12+" in kira.last and "Effect -2" in kira.last


def test_a_list_grows_as_it_is_typed_in(table, kira, desk):
    tab = desk.open(f"{table.referee.url('sheet', kira.pk)}?edit")
    for at in range(5):
        tab.get_by_label("Name of new item").nth(at).fill(f"Crate {at}")
    browsing.press(tab, "Save")
    assert len(kira.sheet.gear) == 6
