"""The six careers of Classic Traveller: their throws, ranks and skills."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.names import choose
from traveller.skills import TRAITS, trait_name
from traveller.tables import Table

BOOK_1 = "From fan transcriptions of Classic Traveller's Book 1 and The Traveller Book."


@dataclass(frozen=True)
class Throw:
    target: int
    bonuses: tuple[tuple[int, str, int], ...] = ()
    """Each is a modifier, a trait and the score that earns it."""

    def plus(self, traits: Mapping[str, int]) -> int:
        return sum(bonus for bonus, trait, score in self.bonuses if traits.get(trait, 0) >= score)

    def __str__(self) -> str:
        bonuses = (f"{bonus:+} {trait[:3]} {score}" for bonus, trait, score in self.bonuses)
        return ", ".join([f"{self.target}+", *bonuses])


def classic_trait(typed: str) -> str:
    return choose(trait_name(typed), TRAITS, what="one of the six characteristics")


def parse_throw(typed: str) -> Throw:
    first, *rest = (part.strip() for part in typed.split(","))
    target = re.fullmatch(r"(\d{1,2})\+?", first)
    bonuses = [found for part in rest if (found := re.fullmatch(r"([-+]\d) (\D+) (\d{1,2})\+?", part))]
    if not target or len(bonuses) < len(rest):
        raise Refusal(f"“{typed[:40]}” is not a throw. Write it like 8+, +1 Int 8, +2 Edu 9.")
    return Throw(int(target[1]), tuple((int(it[1]), classic_trait(it[2]), int(it[3])) for it in bonuses))


class Career(NamedTuple):
    career: str
    enlist: Annotated[Throw, Ask("Enlist", read=parse_throw)]
    survive: Annotated[Throw, Ask("Survive", read=parse_throw)]
    commission: Annotated[Throw | None, Ask("Commission", read=parse_throw)]
    promote: Annotated[Throw | None, Ask("Promote", read=parse_throw)]
    reenlist: Annotated[int, Ask("Re-enlist", low=2, high=13)]
    skills: Annotated[int, Ask("Skills in a later term", low=0, high=4)]


def _career(name: str, enlist: str, survive: str, commission: str, promote: str, *figures: int) -> Career:
    officers = (parse_throw(throw) if throw else None for throw in (commission, promote))
    return Career._make((name, parse_throw(enlist), parse_throw(survive), *officers, *figures))


CAREERS = Table(
    "classic-careers",
    "Classic careers",
    (
        _career("Navy", "8+, +1 Int 8, +2 Edu 9", "5+, +2 Int 7", "10+, +1 Soc 9", "8+, +1 Edu 8", 6, 1),
        _career("Marines", "9+, +1 Int 8, +2 Str 8", "6+, +2 End 8", "9+, +1 Edu 7", "9+, +1 Soc 8", 6, 1),
        _career("Army", "5+, +1 Dex 6, +2 End 5", "5+, +2 Edu 6", "5+, +1 End 7", "6+, +1 Edu 7", 7, 1),
        _career("Scouts", "7+, +1 Int 6, +2 Str 8", "7+, +2 End 9", "", "", 3, 2),
        _career("Merchants", "7+, +1 Str 7, +2 Int 6", "5+, +2 Int 7", "4+, +1 Int 6", "10+, +1 Int 9", 4, 1),
        _career("Other", "3+", "5+, +2 Int 9", "", "", 5, 1),
    ),
    origin="borrowed",
    note=f"{BOOK_1} Throws are on 2D, and “+1 Int 8” adds 1 for Intelligence 8 or more. The draft's die "
    "counts down the rows.",
)


class Rank(NamedTuple):
    career: str
    titles: tuple[str, ...]
    on_joining: str
    gains: tuple[str, ...]


RANKS = Table(
    "classic-ranks",
    "Classic ranks",
    (
        Rank(
            "Navy",
            ("Ensign", "Lieutenant", "Lieutenant Commander", "Commander", "Captain", "Admiral"),
            "",
            ("nothing", "nothing", "nothing", "nothing", "+1 Soc", "+1 Soc"),
        ),
        Rank(
            "Marines",
            ("Lieutenant", "Captain", "Force Commander", "Lieutenant Colonel", "Colonel", "Brigadier"),
            "Cutlass",
            ("Revolver",),
        ),
        Rank(
            "Army",
            ("Lieutenant", "Captain", "Major", "Lieutenant Colonel", "Colonel", "General"),
            "Rifle",
            ("SMG",),
        ),
        Rank("Scouts", (), "Pilot", ()),
        Rank(
            "Merchants",
            ("Fourth Officer", "Third Officer", "Second Officer", "First Officer", "Captain"),
            "",
            ("nothing", "nothing", "nothing", "Pilot"),
        ),
    ),
    origin="borrowed",
    note=f"{BOOK_1} Titles, and the gains that come with them, run from rank 1.",
)


class Training(NamedTuple):
    career: str
    table: str
    results: tuple[str, ...]


def _names_the_four_tables(table: Table[Training]) -> None:
    names, seen = ("personal", "service", "advanced", "education"), set[tuple[str, str]]()
    for career, name, _ in table:
        if name not in names:
            raise Refusal(f"“{name}” is not one of a career's tables: {', '.join(names)}.")
        if (career, name) in seen:
            raise Refusal(f"{career} has two rows for {name}, and only one could count.")
        seen.add((career, name))


_SOLDIERS_ADVANCED = "Vehicle, Mechanical, Electronic, Tactics, Blade Combat, Gun Combat"
_SOLDIERS_EDUCATION = "Medical, Tactics, Tactics, Computer, Leader, Admin"
_SPACERS_EDUCATION = "Medical, Navigation, Engineering, Computer, Pilot, Admin"

TRAINING = Table(
    "classic-skills",
    "Classic skills",
    tuple(
        Training(career, table, tuple(results.split(", ")))
        for career, table, results in (
            ("Navy", "personal", "+1 Str, +1 Dex, +1 End, +1 Int, +1 Edu, +1 Soc"),
            (
                "Navy",
                "service",
                "Ship's Boat, Vacc Suit, Forward Observer, Gunnery, Blade Combat, Gun Combat",
            ),
            (
                "Navy",
                "advanced",
                "Vacc Suit, Mechanical, Electronic, Engineering, Gunnery, Jack of All Trades",
            ),
            ("Navy", "education", _SPACERS_EDUCATION),
            ("Marines", "personal", "+1 Str, +1 Dex, +1 End, Gambling, Brawling, Blade Combat"),
            ("Marines", "service", "ATV, Vacc Suit, Blade Combat, Gun Combat, Blade Combat, Gun Combat"),
            ("Marines", "advanced", _SOLDIERS_ADVANCED),
            ("Marines", "education", _SOLDIERS_EDUCATION),
            ("Army", "personal", "+1 Str, +1 Dex, +1 End, Gambling, +1 Edu, Brawling"),
            ("Army", "service", "ATV, Air/Raft, Gun Combat, Forward Observer, Blade Combat, Gun Combat"),
            ("Army", "advanced", _SOLDIERS_ADVANCED),
            ("Army", "education", _SOLDIERS_EDUCATION),
            ("Scouts", "personal", "+1 Str, +1 Dex, +1 End, +1 Int, +1 Edu, Gun Combat"),
            (
                "Scouts",
                "service",
                "Air/Raft, Vacc Suit, Mechanical, Navigation, Electronic, Jack of All Trades",
            ),
            ("Scouts", "advanced", "Vehicle, Mechanical, Electronic, Jack of All Trades, Gunnery, Medical"),
            ("Scouts", "education", "Medical, Navigation, Engineering, Computer, Pilot, Jack of All Trades"),
            ("Merchants", "personal", "+1 Str, +1 Dex, +1 End, +1 Str, Blade Combat, Bribery"),
            (
                "Merchants",
                "service",
                "Vehicle, Vacc Suit, Jack of All Trades, Steward, Electronic, Gun Combat",
            ),
            ("Merchants", "advanced", "Streetwise, Mechanical, Electronic, Navigation, Gunnery, Medical"),
            ("Merchants", "education", _SPACERS_EDUCATION),
            ("Other", "personal", "+1 Str, +1 Dex, +1 End, Blade Combat, Brawling, -1 Soc"),
            ("Other", "service", "Vehicle, Gambling, Brawling, Bribery, Blade Combat, Gun Combat"),
            ("Other", "advanced", "Streetwise, Mechanical, Electronic, Gambling, Brawling, Forgery"),
            ("Other", "education", "Medical, Forgery, Electronic, Computer, Streetwise, Jack of All Trades"),
        )
    ),
    origin="borrowed",
    note=f"{BOOK_1} Results run in the order of 1D. The education table needs Education 8.",
    check=_names_the_four_tables,
    repeats=True,
)
