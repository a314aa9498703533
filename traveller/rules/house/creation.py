"""Rolling up a Classic character under the house rules, and describing the result."""

import re
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Annotated, Literal, get_args

from traveller.arguments import Ask
from traveller.calendar import YEAR
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.figures import counted, format_credits
from traveller.names import choose, loose_key
from traveller.notation import Notation, parse_notation
from traveller.procedures import Outcome, Play, procedure
from traveller.rows import Column, Rows, one_column
from traveller.rules.asking import ask_digit
from traveller.rules.house.careers import CAREERS, classic_trait
from traveller.rules.house.choices import Blade, Gun, Vehicle, how_to_change, record_default
from traveller.rules.house.gains import possessions
from traveller.rules.house.life import Life
from traveller.rules.house.mustering import TAS, CashRolls, ShipWanted, muster_out
from traveller.rules.house.pensions import earned, pay_told, start_paying
from traveller.rules.house.psionics import screen
from traveller.rules.house.service import MOST_TERMS_WANTED, Wishes, serve
from traveller.rules.house.survival import highest_honour
from traveller.rules.house.systems_branch import INVESTIGATION, SYSTEMS_BRANCH
from traveller.rules.house.terms import title
from traveller.sheets import Sheet
from traveller.skills import TRAITS
from traveller.summaries import and_list, brief, so_many, summarise
from traveller.wording import listed, paragraphs, tally

HUMAN_DICE = parse_notation("2D")
HIGHEST_SCORE = 30
_CAREER_ALIASES = {
    **{"marine": "Marines", "scout": "Scouts", "merchant": "Merchants"},
    **dict.fromkeys(("systems", "spacepatrol", "scoutssystemsbranch"), SYSTEMS_BRANCH),
}
TableName = Literal["personal", "service", "advanced", "education", "specialty"]
_TABLES = one_column("Add a table", "Table", *get_args(TableName))
_DICE = Rows(
    "Add a characteristic",
    (
        Column("Characteristic", among=TRAITS, is_needed=True),
        Column("Dice, such as 2D+1", is_needed=True, matches=r"\d*[dD][\d+-]*.*|\d.*"),
    ),
)


def career_named(play: Play, typed: str) -> str:
    names = play.table(CAREERS).names
    if "Scouts" in names:
        names.append(SYSTEMS_BRANCH)
    alias = _CAREER_ALIASES.get(loose_key(typed), typed)
    return choose(alias if alias in names else typed, names, what="a career")


def roll_up(play: Play, wishes: Wishes, dice: Mapping[str, Notation]) -> Life:
    """Roll the characteristics and the whole career, up to mustering out."""
    life = Life(play, {})
    life.begin("Characteristics")
    for trait in TRAITS:
        roll = play.dice.throw(dice.get(trait, HUMAN_DICE), purpose=trait)
        life.traits[trait] = min(max(roll.total, 1), HIGHEST_SCORE)
        life.note(
            f"{roll}." if roll.total == life.traits[trait] else f"{roll}, held to {life.traits[trait]}."
        )
    serve(life, wishes)
    return life


@procedure("classic-character", "Roll a Classic character", group="Characters")
def classic_character(
    play: Play,
    *,
    career: Annotated[
        str, Ask("Career to try", among=(*CAREERS.names, SYSTEMS_BRANCH), hint="Rolled, if blank")
    ] = "",
    terms: Annotated[int, Ask("Terms wanted", low=1, high=MOST_TERMS_WANTED)] = 4,
    tables: Annotated[
        tuple[TableName, ...],
        Ask(
            "Skill tables to take in turn",
            syntax="personal, service, advanced, education or specialty",
            rows=_TABLES,
            is_rare=True,
        ),
    ] = (),
    gun: Gun = "",
    blade: Blade = "",
    vehicle: Vehicle = "",
    cash: CashRolls = None,
    ship: ShipWanted = False,
    species: Annotated[str, Ask("Species or culture")] = "",
    dice: Annotated[
        tuple[str, ...],
        Ask("The species' changed dice", syntax="Such as Str 2D+1; Dex 3D", rows=(_DICE,), is_rare=True),
    ] = (),
    choice: Annotated[str, Ask("Skill for the Systems Branch's free choice")] = INVESTIGATION,
    homeworld_tl: Annotated[int, ask_digit("Homeworld's tech level")] = 0,
) -> Outcome:
    """Roll a whole character, year by year, in one of the six careers or the Scouts' Systems Branch. A failed
    survival throw is a serious wound, and psionic strength is rolled in secret."""
    changed = _changed_dice(dice)
    chosen, wanted = {"gun": gun, "blade": blade, "vehicle": vehicle}, career and career_named(play, career)
    wishes = Wishes(wanted, terms, tables, _skill(choice), homeworld_tl, chosen)
    life = roll_up(replace(play, sheet=Sheet()), wishes, changed)
    muster_out(life, cash=cash, ship=ship, gambler="Gambling" in life.skills)
    facts = facts_of(life, species, changed)
    belongings = possessions(life)
    # Last, so that no open die depends on it.
    screening = screen(play)
    effects = (
        Effect("system", to="classic"),
        *(Effect("trait", trait, to=str(score)) for trait, score in life.traits.items()),
        *(Effect("skill", skill, to=str(level)) for skill, level in sorted(life.skills.items())),
        Effect("wounds", to=str(life.wounds)),
        *(Effect("field", name, to=fact) for name, fact in facts.items()),
        *(record_default(kind, share) for kind, share in life.defaults.items()),
        *belongings,
        *start_paying(life.play, yearly_pay(life), play.clock + YEAR),
        *screening.effects,
    )
    values = {
        **{"summary": summary(life, species), "career": facts["Career"], "rank": title(life)},
        **{"terms": life.terms, "age": life.age, "traits": life.traits, "skills": dict(life.skills)},
        **{"wounds": life.wounds, "decorations": dict(life.decorations), "credits": life.credits},
        **{"tas": life.tas, "ship": life.ship, "needs_approval": bool(changed)},
    }
    approval = "The changed dice need your approval. " if changed else ""
    account = paragraphs(life.history(), portrait(life, facts), how_to_change(life.defaults))
    referee = approval + screening.referee
    return Outcome(account, referee, values, effects=effects, then=screening.then, summary=_career_told(life))


def _career_told(life: Life) -> str:
    rank = f" with the rank of {brief(title(life))}" if title(life) else ""
    service = "a life outside the services" if life.career == "Other" else f"the {brief(life.career)}"
    best = [brief(name) for name, _ in life.skills.most_common(3)]
    return summarise(
        f"{brief(life.play.name)} leaves {service} at {life.age}{rank}, after {so_many(life.terms, 'term')}.",
        f"They take away {takings(life)}.",
        f"They draw {pay}." if (pay := pay_told(yearly_pay(life))) else "",
        f"They are best at {and_list(best)}." if best else "",
        f"They bear the scars of {so_many(life.wounds, 'serious wound')}." if life.wounds else "",
    )


def yearly_pay(life: Life) -> dict[str, Decimal]:
    return earned(life.career, life.terms, life.decorations[highest_honour(life)])


def takings(life: Life) -> str:
    """List for a summary what mustering out has given."""
    gear = [_counted(name, count) for name, count in life.gear.items()]
    ship = _counted(life.ship, 1) if life.ship_effects else ""
    cash = format_credits(life.credits) if life.credits else ""
    membership = "membership of the Travellers' Aid Society" if life.tas and not life.play.sheet.tas else ""
    return and_list([cash, ship, membership, *gear]) or "no money or goods"


def _counted(thing: str, count: int) -> str:
    name = brief(thing, 4)
    return f"{'an' if name[:1].lower() in 'aeiou' else 'a'} {name}" if count == 1 else so_many(count, name)


def _changed_dice(entries: tuple[str, ...]) -> dict[str, Notation]:
    changed = {}
    for entry in entries:
        if not (found := re.fullmatch(r"([A-Za-z ]+?)[ :=]+(\d.*|[dD][\d+-].*)", entry)):
            raise Refusal(f"dice: “{entry[:40]}” is not a characteristic and its dice, such as Str 2D+1.")
        if (trait := classic_trait(found[1])) in changed:
            raise Refusal(f"dice: {trait} is given twice.")
        changed[trait] = parse_notation(found[2])
    return changed


def _skill(typed: str) -> str:
    if not re.fullmatch(r"[^\W\d_](?:[^\W\d_]|[ '/()-]){0,59}", typed):
        raise Refusal(f"choice: “{typed[:40]}” is not the name of a skill, such as Pilot.")
    return typed


def _skills(life: Life) -> list[str]:
    return [f"{name}-{level}" for name, level in sorted(life.skills.items(), key=lambda it: (-it[1], it[0]))]


def _career(life: Life) -> str:
    return f"{life.career} ({SYSTEMS_BRANCH})" if life.systems_branch else life.career


def facts_of(life: Life, species: str, changed: Mapping[str, Notation]) -> dict[str, str]:
    facts = {
        "Species": species,
        "Changed dice": ", ".join(f"{trait} {notation}" for trait, notation in changed.items()),
        "Career": _career(life),
        "Rank": title(life),
        "Terms": str(life.terms),
        "Age": str(life.age),
        "Decorations": tally(life.decorations),
    }
    return {name: fact for name, fact in facts.items() if fact}


def portrait(life: Life, facts: Mapping[str, str]) -> str:
    membership = f"{TAS} membership" if life.tas else ""
    lines = {
        **facts,
        "UPP": Sheet("classic", life.traits).upp,
        "Characteristics": ", ".join(f"{trait} {score}" for trait, score in life.traits.items()),
        "Skills": ", ".join(_skills(life)) or "none",
        "Serious wounds": str(life.wounds),
        "Possessions": listed(
            format_credits(life.credits), tally(life.gear), life.ship, membership, pay_told(yearly_pay(life))
        ),
    }
    listing = "\n".join(f"- **{name}:** {line}" for name, line in lines.items())
    return f"{life.play.name} musters out as follows.\n\n{listing}"


def summary(life: Life, species: str) -> str:
    wounds = counted(life.wounds, "wound") if life.wounds else ""
    parts = (
        listed(species, _career(life), title(life), f"age {life.age}", wounds),
        " ".join(f"{trait[:3]} {score}" for trait, score in life.traits.items()),
        listed(*_skills(life)),
        listed(format_credits(life.credits), life.ship, "TAS" if life.tas else ""),
    )
    return "; ".join(filter(None, parts))
