"""Every table can be replaced as people would write it, and one that is accepted works."""

from functools import cache
from itertools import pairwise

import pytest

from tests.traveller.playing import run, seeded
from tests.traveller.sailing import MAIN, Captain
from traveller.catalogue import procedures, replacement, tables
from traveller.errors import Refusal
from traveller.procedures import Play

GURPS = "careers=Navy alien=Aslan skills=Guns (Pistol) 12; Broker 12 advantages=Scout powers=Telepathy 4"
CALLS = {
    "buy": "Dagger anyway=yes",
    **dict.fromkeys(("initiative", "attacked", "fight"), "foes=Thug"),
    **dict.fromkeys(("board", "plunder", "take-prize"), "prey=Raider, carrying trade goods"),
    **{"deprivation": "need=air time=10 min", "bad-air": "kind=insidious", "intoxicants": "doses=12"},
    **{"bribe": "bribe=500", "jump": "to=Forge", "space-combat": "foe=Raider", "damage-ship": "amount=9D"},
    **{"task": "pace=hasty", "muster-out": "career=Merchants terms=7 rank=5", "tech-level": "tl=9"},
    **{"classic-character": "career=Systems Branch terms=7", "serious-wound": "count=5 hospital=yes"},
    **{
        "fast-character": "background=Army skills=Trade 3, Medical 3",
        "psionic-offer": "answer=accept strength=9",
    },
    **{"gurps-animal": "wounds=2D unconscious=9", "gurps-lookup": "name=Rifle", "gurps-rank": "rank=2"},
    **{"gurps-money": "dollars=5", "gurps-displacement": "amount=5", "gurps-tl": "tl=12"},
    **{"gurps-character": GURPS, "upkeep": "periods=1", "raid": "victim=skimming", "library": "Vargr"},
    **{"merchant-captain": "revenue=1000 anyway=yes", "gurps-institute": "iq=12"},
    **{"buy-cargo": "goods=Textiles", "sell-cargo": "goods=Textiles tons=1", "lie-in-wait": "population=9"},
}
"""Arguments for the rules that need some. Every other rule is tried with none."""
ON_A_CEPHEUS_SHEET = "skill=Pilot"
MORE_CALLS = [
    ("task", ON_A_CEPHEUS_SHEET),
    ("classic-character", ""),
    ("buy-cargo", ""),
    ("encounter", "street"),
    ("attack", "foes=Thug, light cover"),
]


@cache
def sheet(*lines):
    usual = ("tas = yes", "trait Str = 7", "cargo Textiles +5", "credits +MCr99", "ai Athena = Anti-Hijack")
    return Captain("Corsair", *usual, *lines).sheet


def tables_used(name, line, seed, own):
    held = sheet("system = cepheus") if line == ON_A_CEPHEUS_SHEET else sheet()
    play = Play(seeded(seed), held, place="Farm", atlas=MAIN, clock=10**7, replaced=own)
    procedures()[name].run(play, procedures()[name].split(line))
    return play.used


@cache
def runs_by_table():
    """Up to two runs of each rule that reads a table."""
    runs = {name: [] for name in tables()}
    for name, line in [*((name, CALLS.get(name, "")) for name in procedures()), *MORE_CALLS]:
        for seed in range(40):
            try:
                used = tables_used(name, line, seed, {})
            except Refusal:
                break
            for table in used:
                if sum(run[:2] == (name, line) for run in runs[table]) < 2:
                    runs[table].append((name, line, seed))
    return runs


@cache
def depended_on():
    """The tables that are read when `replacement` checks that the others still work."""
    asked = set()

    class Watched(dict):
        def get(self, name, standard):
            asked.add(name)
            return standard

    for table in tables().values():
        if table.fits:
            table.fits(Watched())
    assert {"ships", "other-ships"} <= asked
    return asked


def saved(name, text):
    """What `replacement` gives, without its costly check where that could not read this table."""
    return replacement(name, text, {}) if name in depended_on() else tables()[name].replaced_by(text, {})


def text_of(rows):
    return "\n".join(" | ".join(row) for row in rows)


def slips(table):
    """The table less a row, with one row alone, and with nonsense in a cell."""
    rows = table.cells()
    for place in range(min(len(rows), 12)):
        yield rows[:place] + rows[place + 1 :]
    yield rows[-1:]
    for column in range(len(table.columns)):
        for nonsense in ("Whatsit", "0", ""):
            yield [[*rows[0][:column], nonsense, *rows[0][column + 1 :]], *rows[1:]]


@pytest.mark.parametrize("name", list(tables()))
def test_a_table_is_either_refused_on_saving_or_usable(name):
    runs = runs_by_table()[name]
    assert runs, "No rule in CALLS reads this table."
    for rows in slips(tables()[name]):
        try:
            own = {name: saved(name, text_of(rows))}
        except Refusal:
            continue
        for rule, line, seed in runs:
            try:
                tables_used(rule, line, seed, own)
            except Refusal as refusal:
                # The referee may take away a row, and then cannot ask for it by name.
                typed = procedures()[rule].split(line)
                free = [text for key, text in typed.items() if not procedures()[rule].parameters[key].choices]
                assert any(text.split(",")[0] in str(refusal) for text in free), (rule, str(refusal), rows[0])


NUMBERED = [name for name, it in tables().items() if isinstance(it.rows[0][0], int) and len(it.rows) > 1]


@pytest.mark.parametrize("name", NUMBERED)
def test_rows_written_as_ranges_mean_the_same(name):
    table = tables()[name]
    firsts = sorted({row[0] for row in table})
    ranges = {low: f"{low}–{following - 1}" for low, following in pairwise(firsts)}
    ranges |= {firsts[0]: f"{firsts[1] - 1} or less", firsts[-1]: f"{firsts[-1]}+"}
    rows = [[ranges[int(first)], *rest] for first, *rest in table.cells()]
    assert replacement(name, text_of(rows), {}).rows == table.rows


def test_a_range_covers_each_of_its_numbers():
    victims = replacement("piracy-victims", "2-5 | Courier | 7 | 8 | | 0\n6 to 11 | Liner | 7 | 8 | | 0", {})
    assert [victims.at(roll).ship for roll in (2, 5, 6, 11)] == ["Courier", "Courier", "Liner", "Liner"]
    helps = replacement("computer-help", "1 | 0\n2-3 | 1\n4-6 | 2\n7+ | 3\nSelf-aware | 4", {})
    assert [row.modifier for row in helps] == [row.modifier for row in tables()["computer-help"]]
    assert replacement("world-tech-modifiers", "size | 2-5, a | 1", {}).rows[0].listed == "2345, A"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("difficulties", "easy | 6\nhard | 10", "needs a row for: average"),
        ("difficulties", "average | 6\nAverage | 10", "two rows"),
        ("piracy-victims", "2 | Ore barge | 9 | 7 | nothing | 0", "at 2: “Ore barge” is not a known design"),
        ("other-ships", "Ore barge | 900 tons", "Another table depends.*Table 1.*Fuel shuttle"),
        ("fast-weapons", "sling | 1 | ranged | middling", "at sling: “middling” is not in the table"),
        ("trade-goods", "Ore | 11 | 100 | 1D | Industrial +2 | | no", "not a list of modifiers"),
        ("trade-goods", "Ore | 17 | 100 | 1D | | | no", "needs a d66 of its own"),
        ("classic-skills", "Navy | servise | Pilot", "not one of a career's tables"),
        ("hospital-life", "1-3 | Admin\n3-6 | Bribery", "Two rows cover 3"),
        ("hospital-life", "1-2 | Admin\n4-6 | Bribery", "No row covers 3"),
        ("hospital-life", "6-1 | Admin", "Line 1: .* runs backwards"),
        ("computer-help", "1-9999999 | 1", "100 numbers at most"),
    ],
)
def test_the_refusal_names_the_cause(name, text, cause):
    with pytest.raises(Refusal, match=cause):
        replacement(name, text, {})


def test_a_table_may_name_a_ship_of_the_campaigns_own_and_an_old_fault_blocks_no_other_table():
    ships = replacement("other-ships", tables()["other-ships"].as_text() + "\nOre barge | 900 tons", {})
    victims = replacement("piracy-victims", "2 | Ore barge | 9 | 7 | nothing | 0", {ships.name: ships})
    assert replacement("difficulties", "average | 7+", {victims.name: victims}).rows == (("average", 7),)


def test_a_career_is_found_in_its_other_tables_in_any_case_or_its_lack_is_reported():
    own = {"classic-mustering-out": replacement("classic-mustering-out", "NAVY | Pick | 100", {})}
    navy, army = (
        run("muster-out", [1], play={"replaced": own}, career=career, terms=1) for career in ("Navy", "Army")
    )
    assert navy.values["credits"] == 100 and "has nothing for Army" in army.referee
