"""Rolling on tables: the referee's own and Xboat's."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.traveller.playing import run, seeded
from tests.traveller.raiding import MARCHES
from traveller.calendar import DAY
from traveller.dice import Dice
from traveller.effects import apply_effects
from traveller.errors import Refusal
from traveller.rules.prepared.review import review
from traveller.rules.prepared.stock import GIVEN_NAMES, JOBS, PATRONS, RUMOURS, STOCK
from traveller.rumours import rewordings
from traveller.sheets import Sheet
from traveller.space.worlds import bare_world
from traveller.table_lists import list_text, read_list
from traveller.tables import rolled_table
from traveller.world_conditions import holds


def added(title, text, **more):
    read = read_list(text, is_rumours=more.get("is_rumours", False))
    name = f"added-{title}-{more.get('world')}"
    return rolled_table(name, title, list_text(read.rows, read.dice), origin="added", **more)


def having(*tables, **more):
    return {"name": "Ana", "replaced": {table.name: table for table in tables}, **more}


def test_a_row_holds_dice_and_names_other_tables():
    bars = added("Bars", "the Airlock.\nthe Last Drop")
    night = added("Night", "2-7 1D+1 thugs in [[Bars]] want Cr[[2D×100]] for a 3D printer\n8-12 Roll on Bars")
    play = having(bars, night)
    outcome = run("table", [3, 4, 2, 1, 6, 6], play=play, table="night")
    assert outcome.summary == "3 thugs in the Airlock want Cr1,200 for a 3D printer."
    assert all(roll.secret for roll in outcome.rolls)
    assert run("table", [3, 4, 2], play=play, table="night", mod=9).summary == "The Last Drop."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[Loop]]", "is in a loop"),
        ("[[Loop]] [[Loop]] [[Loop]]\nend", "name one another too often"),
        ("[[Nowhere]]", "There is no table called “Nowhere”"),
    ],
)
def test_loops_and_missing_tables_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        run("table", Dice(lambda sides: 1), play=having(added("Loop", text)), table="Loop")


def test_a_table_that_names_itself_stops_at_the_fifth_level():
    play = having(added("Echo", "very [[Echo]]\nfar"))
    assert run("table", [1] * 5, play=play, table="Echo").summary == "Very very very very very far."


def test_a_worlds_own_table_comes_first_there():
    play = having(added("Bars", "Anywhere"), added("Bars", "Local", place="Efate", world="efate"))
    told = [
        run("table", play=play | {"place": place}, table=name).summary
        for place, name in [("Efate, the docks", "bars"), ("Regina", "bars"), ("Regina", "Bars (Efate)")]
    ]
    assert told == ["Local.", "Anywhere.", "Local."]


def test_rumours_are_not_repeated_even_after_the_table_is_edited():
    text = "The duke is dead (false: he hides)\n[[1D]] ships are overdue (true)\nThe mine is haunted (false)"
    play, sheet = having(added("Talk", text, is_rumours=True)), Sheet()
    for dice in ([1], [1, 3]):
        outcome = run("rumour", dice, sheet=sheet, play=play)
        sheet = apply_effects(sheet, outcome.effects)
        assert "The rumour is" in outcome.referee and "The rumour is" not in outcome.player
    assert [(one.words, one.secret) for one in sheet.heard] == [
        ("The duke is dead", "false: he hides"),
        ("3 ships are overdue", "true"),
    ]
    edited = "The mine is haunted\n[[1D]] ships are overdue (false)\nThe old Duke is dead, they say"
    before, after = ([row.result for row in added("Talk", it)] for it in (text, edited))
    play = having(added("Renamed", edited, is_rumours=True, reworded=rewordings((), before, after)))
    last = run("table", sheet=sheet, play=play, table="Renamed")
    assert last.summary == "Ana hears a rumour: The mine is haunted."
    with pytest.raises(Refusal, match="Ana has heard all"):
        run("rumour", sheet=apply_effects(sheet, last.effects), play=play)


def test_a_rewording_is_followed_through_edits_and_a_deleted_row_has_none():
    first = rewordings((), ["Ship 1 is late", "Ship 2 is late"], ["Ship 1 is very late", "Ship 2 is late"])
    second = rewordings(first, ["Ship 1 is very late", "Ship 2 is late"], ["Ship 1 is very, very late"])
    assert dict(second) == dict.fromkeys(
        ["Ship 1 is late", "Ship 1 is very late"], "Ship 1 is very, very late"
    )


def test_rows_that_are_left_out_do_not_change_the_odds_among_the_rest():
    play = having(added("Odds", "2-3 Rare\n4-9 Never (if law 9+)\n10-12 Common"))
    faces = range(1, 10)
    told = Counter(run("table", [face], play=play, table="Odds", world="B564500-B").summary for face in faces)
    assert told == {"Rare.": 3, "Common.": 6}


def test_the_world_shapes_xboats_tables():
    lawless, strict = "E564300-5", "A5649A9-C"
    assert holds("law 3 or less and port D or E, tech 5-8 or naval base", bare_world(lawless))
    for table in STOCK[:5]:
        assert table.origin == "invented" and not any(row.faults for row in review(table, {}, {}))
        suited = [{row for row in table if holds(row.only_where, bare_world(it))} for it in (lawless, strict)]
        assert suited[0] - suited[1] and suited[1] - suited[0], table.name
    met = {run("encounter", seeded(seed), where="street", world=lawless).summary for seed in range(80)}
    assert any("duel" in one for one in met) and not any("curfew" in one for one in met)
    moods = [run("reaction", [3, 4], npc="Hale", world=it).summary for it in (lawless, strict)]
    assert moods == ["Hale is friendly, and ready to help.", "Hale is cold, and wants this over."]
    assert not any("Not marked true or false" in row.notes for row in review(RUMOURS, {}, {}))


def test_an_empty_world_has_no_crowds_and_an_unknown_one_is_not_ruled_out():
    worlds = [None, *map(bare_world, ("X100000-0", "B564500-B", "E564500-5"))]
    assert [holds("not port E or X", one) for one in worlds] == [True, False, True, False]
    assert [holds("population 5, not port E", one) for one in worlds] == [False, False, True, False]
    for where, sign in (("port", "port E or X"), ("street", "population 0")):
        rows = {row.result: row.only_where for table in STOCK for row in table}
        met = {run("encounter", seeded(n), where=where, world="X100000-0").summary for n in range(20)}
        assert {rows[one] for one in met} == {sign}


def test_every_job_has_a_time_and_fits_a_summary_beside_the_longest_patron():
    wordiest = replace(PATRONS, rows=(max(PATRONS, key=lambda row: len(row.result.split())),))
    for job in JOBS:
        play = having(wordiest, replace(JOBS, rows=(job,)), place="Quare", atlas=MARCHES)
        outcome = run("patron", seeded(1), play=play)
        assert outcome.summary and "[[" not in outcome.summary and job.secret in outcome.referee
        assert "Weeks for the job" not in outcome.referee and job.secret not in outcome.player


def test_a_patron_uses_replaced_tables_and_can_be_kept_at_once():
    names = GIVEN_NAMES.replaced_by("- Zed")
    play = having(names, added("Jobs", "Find my cat within 3 days"), clock=DAY)
    outcome = run("patron", seeded(2), play=play, keep="yes")
    (deadline,) = apply_effects(Sheet(), outcome.effects).deadlines
    assert deadline.at == 4 * DAY and deadline.name.startswith("Zed ") and not outcome.then
