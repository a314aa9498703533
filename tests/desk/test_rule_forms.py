"""Every rule's form: its rows, its labels and its refusals."""

import re
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.http import QueryDict
from django.template.loader import render_to_string

from desk.ruleforms import arguments_in, as_query, rule_form
from mailturns.models import Draft
from mailturns.template_filters import named_values
from traveller.catalogue import procedures
from traveller.dice import Dice
from traveller.errors import Refusal
from traveller.labels import in_labels
from traveller.procedures import Play
from traveller.rules.piracy.chases import read_chase
from traveller.rules.piracy.prey import read_prey
from traveller.sheets import Sheet

CODE_NAMES = {it.name for rule in procedures().values() for it in rule.arguments}
# Those that are not also plain words.
CODE = re.compile(rf"\b(?:{'|'.join(name for name in CODE_NAMES if '_' in name)}|mod|afresh|tl)\b|\b[a-z]+=")


def form_of(table, rule, refusal="", sheet=None, **given):
    context = rule_form(table.campaign, QueryDict(as_query(rule, given)), refusal=refusal, sheet=sheet)
    return BeautifulSoup(render_to_string("desk/rules/open_rule.html", context), "html.parser")


def shown(page):
    return " ".join([page.get_text(" "), *(it["placeholder"] for it in page.select("[placeholder]"))])


def posted(form):
    """Return what a browser would send."""
    data = QueryDict(mutable=True)
    for field in form.select("input[name], select[name]"):
        if field.find_parent("template") or (
            field.get("type") == "checkbox" and not field.has_attr("checked")
        ):
            continue
        chosen = field.select_one("[selected]")
        data[field["name"]] = (
            chosen.text if chosen else field.get("value", "on" if field.name == "input" else "")
        )
    return data


def through_the_form(table, rule, **given):
    return arguments_in(posted(form_of(table, rule, **given)), procedures()[rule])


def run(rule, sheet=None, **given):
    chance = Random(1)
    return procedures()[rule].run(Play(Dice(lambda sides: chance.randint(1, sides)), sheet or Sheet()), given)


def test_no_form_refusal_or_waiting_form_shows_a_code_name(table):
    for name, rule in procedures().items():
        texts = [shown(form_of(table, name)), named_values({it.name: "1" for it in rule.arguments}, name)]
        for given in [{}, *({it.name: "\a"} for it in rule.arguments)]:
            try:
                texts.append(in_labels(rule, run(name, **given).referee))
            except Refusal as refusal:
                said = form_of(table, name, str(refusal)).select_one("#refusal").text
                assert not re.search(rf"rolled\. ({'|'.join(CODE_NAMES)}|{name} needs):", said)
                texts.append(said)
        assert not CODE.findall(" ".join(texts)), name


def test_every_list_has_rows_and_every_argument_a_field(table):
    for name, rule in procedures().items():
        form, shared = form_of(table, name), {it.shared_with for one in rule.arguments for it in one.ask.rows}
        for argument in (it for it in rule.arguments if it.name not in shared):
            is_free_text = argument.type is str
            is_list = not is_free_text and (argument.ask.lines or str(argument.type).startswith("tuple[str"))
            assert form.select_one(f"#arg-{argument.name}{' .row-list' if is_list else ''}"), argument


def test_advice_names_a_label_and_unfolds_its_field(table):
    form = form_of(table, "jump", "It has no fuel. To overrule this, add anyway=yes.")
    assert "To overrule this, tick “Go ahead anyway”." in form.select_one("#refusal").text
    assert not form.select_one("#arg-anyway").find_parent("details")
    assert form_of(table, "jump").select_one("#arg-anyway").find_parent("details")


def test_a_refusal_stands_beside_its_field_with_no_scripts(table):
    page = table.referee.works_out(table.ana, "task", at_once="9")
    field = BeautifulSoup(page.content, "html.parser").select_one("#arg-at_once")
    assert (field["value"], field.find_parent("details")) == ("9", None)
    assert field.parent.select_one("#refusal").text == "Nothing was rolled. It may be 3 at most."


@pytest.mark.parametrize(
    "foes",
    [
        "3 Thugs, club, mesh, skill 1, stop 5; Guard, life 7/10, range short, evade, target Bo, target Ana",
        "two gunmen; Thug (club, skill 1); Man in Black, pistols and mesh",
        "1 2 Fingers, weapon 5D rifle, life 3/15, at 20, initiative 9, armour 2, at once 2, machine",
    ],
)
def test_foes_fight_the_same_after_passing_through_rows(table, foes):
    sheet, rest = Sheet(traits={"Strength": 3, "Dexterity": 2}), {"allies": "Bo; Ana", "rounds": "1"}
    first = run("fight", sheet, foes=foes, **rest)
    assert run("fight", sheet, **through_the_form(table, "fight", foes=foes, **rest)) == first
    for step in first.then:
        again = through_the_form(table, "fight", **step.arguments)
        assert run("fight", sheet, **again) == run("fight", sheet, **step.arguments)


def test_a_ship_shows_its_weapons_crew_and_cargo_as_rows_and_loses_nothing(table):
    prey = (
        "Vixen, type Liner, 1,200 tons, 2G, price MCr1.5, 2 Beam laser, missiles, pilot 2, hit Hull 1, "
        "10 tons of Liquor, 2.5 tons of Grain, morale 9, 1 high passenger, safe Cr12,000, air/raft"
    )
    chase = "arriving, turn 2, safe after turn 10, range 1,250 km, distress call, help after turn 11"
    lists = form_of(table, "board", prey=prey).select("#arg-prey .row-list")
    assert [len(it.find_all(class_="row", recursive=False)) for it in lists] == [1, 1, 1, 2, 1]
    again, play = through_the_form(table, "board", prey=prey, chase=chase), Play(Dice(lambda sides: 1))
    assert vars(read_prey(play, again["prey"]).vessel) == vars(read_prey(play, prey).vessel)
    assert vars(read_prey(play, again["prey"])) | {"vessel": 0} == vars(read_prey(play, prey)) | {"vessel": 0}
    assert read_chase(again["chase"]) == read_chase(chase)


@pytest.mark.parametrize(
    ("rule", "given"),
    [
        ("cooperate", {"traits": "1, -2", "skills": "4, 1"}),
        ("fast-character", {"skills": "Engineering 4, Trade +2", "lowered": "Strength"}),
        ("gurps-character", {"skills": "Guns (Pistol) 13 [4]; Law 9 [½]", "quirks": "Hums, loudly"}),
        ("classic-character", {"dice": "Social Standing 2D+1, Dex 3D, nonsense", "tables": "service"}),
        ("take-prize", {"prey": "Liner", "crew": "none"}),
        ("wake-ai", {"skills": "Gunnery, Medical 2, Multi-Target"}),
    ],
)
def test_other_lists_come_back_as_they_were(table, rule, given):
    assert through_the_form(table, rule, **given) == given


@pytest.mark.parametrize(
    ("foes", "names"),
    [
        ("2 thugs and a guard", ["thug 1", "thug 2", "guard"]),
        ("Vargr, 2 dogs", ["Vargr", "dog 1", "dog 2"]),
        ("two thugs with clubs and a guard with a rifle", ["thug 1", "thug 2", "guard"]),
        ("Thug with mesh and a club", ["Thug"]),
    ],
)
def test_several_groups_may_share_a_line(foes, names):
    assert [
        roll.purpose.removeprefix("Initiative for ") for roll in run("initiative", foes=foes).rolls[1:]
    ] == names


def test_what_may_be_gear_or_a_fighter_is_refused_with_advice():
    with pytest.raises(Refusal, match="If it is another fighter, list it apart"):
        run("initiative", foes="Thug with a club and a shield")


def test_a_task_suggests_the_difficulties_and_skills_of_the_sheet(table):
    def suggested(name, sheet):
        return [it["value"] for it in form_of(table, "task", sheet=sheet).select(f"#arg-{name}-list option")]

    cepheus = Sheet(system="cepheus", skills={"Tea Tasting": 1})
    assert "formidable" in suggested("difficulty", cepheus) and "staggering" in suggested(
        "difficulty", Sheet()
    )
    assert suggested("skill", cepheus)[0] == "Tea Tasting"


@pytest.mark.parametrize("system", ["classic", "cepheus"])
def test_of_two_skills_the_better_is_rolled(system):
    sheet = Sheet(system=system, skills={"Pilot": 1, "Navigation": 3, "Air/Raft": 2})
    assert "Navigation +3" in run("task", sheet, skill="Pilot/Navigator").player
    assert "Air/Raft +2" in run("task", sheet, skill="Air/Raft").player


def test_a_line_that_is_posted_twice_is_rolled_once_and_the_page_catches_up(table):
    form = table.referee.reply_form(table.ana) | {"do": "line", "line": "/fall 3", "roll-key": "1" * 32}
    form.pop("form-key", None)
    url = table.referee.url("run-rule", table.ana.pk)
    answers = [BeautifulSoup(table.referee.browser.post(url, form).content, "html.parser") for _ in range(2)]
    assert answers[0].select_one("#draft-now") == answers[1].select_one("#draft-now")
    assert Draft.objects.get().workings.get() == table.ana.character.workings.get()


def test_a_mistyped_line_teaches_the_code_name_with_its_label(table):
    form = table.referee.reply_form(table.ana) | {"do": "line", "line": "/task climb at_onse=2"}
    page = table.referee.browser.post(table.referee.url("run-rule", table.ana.pk), form)
    assert "Did you mean at-once= (Tasks attempted at once)?" in page.text
