"""Who makes a roll aboard ship: the character, a hired hand or the ship's AI."""

import re
from typing import NamedTuple

from traveller import cepheus
from traveller.everyday import alternatives, recognise
from traveller.names import loose_key
from traveller.procedures import Play
from traveller.rules.fast.checks import Modifier, modifier_for
from traveller.rules.ships.programs import JUMP, program
from traveller.rules.ships.rates import SALARIES
from traveller.sheets import Sheet
from traveller.skills import SKILLS, covers

HIRED_SKILL = 1

POST_SKILLS = {
    "pilot": ("Pilot", "Piloting (Spaceship)", "Piloting (Interstellar)", "Starship Ops"),
    "navigator": ("Interstellar Astrogation", "Astrogation", "Navigation", "Starship Ops"),
    "gunner": ("Heavy Weaponry", *SKILLS["Heavy Weaponry"]),
    "engineer": ("Engineering", *SKILLS["Engineering"]),
    "medic": ("Medical", *SKILLS["Medical"]),
}
"""The posts that make rolls, and the skills that train one for each."""

OTHER_NAMES = alternatives(
    {
        "pilot": "copilot, helmsman",
        "navigator": "astrogator, nav",
        "engineer": "mechanic",
        "medic": "doctor, surgeon, physician, nurse, medical officer",
        "steward": "purser",
        "trooper": "marine, soldier",
    }
)
_STATED_SKILL = re.compile(r"(?i)(?:-|,? (?:with |\()?(?:skill|level) )(\d{1,2})\)?$")


class Hand(NamedTuple):
    """Someone other than the character who can make a roll aboard."""

    who: str
    """How an account names them, such as `hired pilot`."""
    skill: int

    @property
    def modifier(self) -> Modifier:
        return Modifier(((self.who, self.skill),))


def post_named(play: Play, typed: str) -> str | None:
    """Return the post that a name in the crew list means: `Chief engineer` is an engineer."""
    # Not `play.table`, whose caveat belongs only in an account that charges salaries.
    paid = map(str.lower, play.replaced.get(SALARIES.name, SALARIES).names)
    found = recognise(_STATED_SKILL.sub("", typed), (*paid, *POST_SKILLS), OTHER_NAMES)
    return found.name if found else None


def hired_as(play: Play, post: str) -> list[str]:
    """Return the names in the crew list that hold this post."""
    crew = play.sheet.ship.crew if play.sheet.ship else {}
    posts = {name: post_named(play, name) for name in crew}
    hired = [name for name, held in posts.items() if held and loose_key(held) == post]
    if not hired and (unknown := [f"“{name}”" for name, held in posts.items() if not held]):
        play.remark(f"Not recognised as a post in the crew, and so making no roll: {', '.join(unknown)}.")
    return hired


def skill_for(sheet: Sheet, post: str) -> str:
    """Name the sheet's skill for a post, or return a blank if it has none."""

    def has(name: str) -> bool:
        if sheet.is_cepheus:
            return bool(cepheus.held(sheet.skills, name))
        return any(covers(skill, name) for skill in sheet.skills)

    name = next(filter(has, POST_SKILLS[post]), "")
    return POST_SKILLS[post][0] if name and POST_SKILLS[post][0] in SKILLS else name


def skill_at(sheet: Sheet, post: str) -> int | None:
    """Return the sheet's level at a post, or None if it has no skill for it."""
    return sheet.skill(skill) if (skill := skill_for(sheet, post)) else None


def npc_in_post(entry: str) -> str:
    """Return the name in an entry of the crew list such as `Pilot (Hale)`, or a blank."""
    named = re.search(r"\(([^()]+)\)$", entry)
    return named[1] if named else ""


def _level_of(play: Play, entry: str, post: str, usual: int) -> int | None:
    """Return the skill of one of the crew, or None for an NPC who is in no state to work."""
    if stated := _STATED_SKILL.search(entry):
        return int(stated[1])
    name = npc_in_post(entry)
    if not (npc := play.npc(name) if name else None):
        if name[:1].isupper():
            play.remark(f"{name} is not one of this campaign’s NPCs, so counts as an ordinary {post}.")
        return usual
    if npc.remark:
        play.remark(npc.remark)
    if npc.sheet.life is not None and npc.sheet.life <= 0:
        play.remark(f"{npc.name} is {npc.sheet.condition}, and makes no roll.")
        return None
    if not (npc.sheet.traits or npc.sheet.skills):
        play.remark(f"{npc.name} has no sheet, so counts as an ordinary {post}.")
        return usual
    level = (skill_at(npc.sheet, post) or 0) + npc.sheet.wound_penalty
    play.remark(f"{npc.name} is the {post}, at {level:+}.")
    return level


def best_hand(play: Play, post: str, hands: int = HIRED_SKILL, *, for_a_jump: bool = False) -> Hand | None:
    """Return the best at a post besides the character. Hired crew with no stated skill have `hands`."""
    levels = (_level_of(play, name, post, hands) for name in hired_as(play, post))
    others = [Hand(f"hired {post}", level) for level in levels if level is not None]
    ship = play.sheet.ship
    mind = Sheet(skills=ship.computer.skills if ship and ship.computer else {})
    # Only a living mind can observe jumpspace.
    if post != "navigator" and (skill := skill_for(mind, post)):
        others.append(Hand(f"the AI as {post}", mind.skill(skill)))
    if for_a_jump and program(play, ship, JUMP):
        others.append(Hand(f"the AI as {post}", HIRED_SKILL))
    return max(others, key=lambda hand: hand.skill, default=None)


def stand_in(play: Play, post: str, own: int, *, for_a_jump: bool = False) -> Hand | None:
    """Return who rolls in place of the character, whose modifier is `own`, or None if nobody does."""
    sheet, hand = play.sheet, best_hand(play, post, for_a_jump=for_a_jump)
    is_able = skill_for(sheet, post) and (sheet.life is None or sheet.life > 0)
    return hand if hand and (not is_able or hand.skill > own) else None


def at_post(play: Play, post: str, own: Modifier, *, for_a_jump: bool = False) -> Modifier:
    """Return the modifier of whoever rolls at this post. `own` is the character's."""
    hand = stand_in(play, post, own.total, for_a_jump=for_a_jump)
    return hand.modifier if hand else own


def held_by_character(play: Play, post: str, trait: str = "", hands: int = HIRED_SKILL) -> Modifier:
    """Return the character's modifier at a chosen post, and remark if someone aboard is better."""
    own = modifier_for(play, trait, skill_for(play.sheet, post) or POST_SKILLS[post][0])
    if (hand := best_hand(play, post, hands)) and hand.skill > own.total:
        play.remark(f"{play.name} is the {post}. With post=none it would be {hand.modifier}.")
    return own
