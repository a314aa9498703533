"""A fighter with their orders, and how the character's sheet and gear make one."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.names import loose_key
from traveller.procedures import Play
from traveller.rules.fast.armour import ARMOUR, COVER, armour_of, dice_stopped, recognise_protection
from traveller.rules.fast.checks import intoxication, remark_on_conversion
from traveller.rules.fast.combat.weapons import (
    USES,
    Weapon,
    best_weapon,
    recognise_weapon,
    weapon_named,
    weapons_carried,
)
from traveller.sheets import condition

AVERAGE_LIFE = 15
MOST_ACTIONS = 3
GENERAL_SKILLS = ("guns", "guncombat", "blades", "bladecombat")

Evasion = Literal["no", "yes", "only"]
Evade = Annotated[Evasion, Ask("Evading", hint="Yes: while attacking. Only: in place of attacking")]


@dataclass(eq=False)
class Fighter:
    name: str
    weapon: Weapon
    life: int = AVERAGE_LIFE
    most: int = AVERAGE_LIFE
    strength: int = 1
    dexterity: int = 1
    skill: int = 0
    tactics: int = 0
    mod: int = 0
    """A further modifier to this fighter's attacks."""
    drink: int = 0
    armour: int = 0
    cover: int = 0
    machine: bool = False
    evade: Evasion = "no"
    targets: list[str] = field(default_factory=list)
    at_once: int = 1
    stop: int = 0
    position: int = 0
    """Metres along a line, on which the character starts at 0 and foes on the positive side."""
    initiative: int | None = None
    is_foe: bool = False
    is_character: bool = False
    is_weapon_assumed: bool = False
    carried: dict[Weapon, int] = field(default_factory=dict)
    """The weapons to choose among, each with the skill in it. Empty for one who keeps to `weapon`."""
    npc: str = ""
    """The name of the NPC whose sheet gives the figures, and takes the wounds."""
    stated: tuple[str, ...] = ()
    """For an NPC, what the referee's line gave in place of the sheet, such as `weapon`."""

    @property
    def is_fighting(self) -> bool:
        return self.life > self.stop

    @property
    def condition(self) -> str:
        return condition(self.life, self.most, machine=self.machine)

    @property
    def hindrance(self) -> int:
        return self.drink - (2 * self.life <= self.most)

    def distance_to(self, other: "Fighter") -> int:
        return abs(self.position - other.position)

    def check_actions(self) -> None:
        if self.at_once + (self.evade == "yes") > MOST_ACTIONS:
            raise Refusal(f"{self.name} can do {MOST_ACTIONS} things at once at most, and evading is one.")


def the_character(play: Play, *, weapon: str = "", armour: str = "", cover: str = "") -> Fighter:
    """Return the character as a fighter, with average life points if the sheet has none."""
    sheet, arm = play.sheet, weapon_named(play, weapon or best_weapon(play))
    most = sheet.most_life or AVERAGE_LIFE
    remark_on_conversion(play)
    if not (weapon and armour):
        remark_on_unused_gear(play)
    if lacking := [trait for trait in ("Strength", "Dexterity") if sheet.score(trait) is None]:
        play.remark(f"The sheet has no {' or '.join(lacking)}, so that counts +0.")
    return Fighter(
        play.name,
        arm,
        life=most - sheet.damage,
        most=most,
        strength=sheet.modifier("Strength"),
        dexterity=sheet.modifier("Dexterity"),
        skill=skill_with(play, arm),
        tactics=sheet.skill("Tactics"),
        drink=intoxication(play),
        armour=armour_of(play, armour),
        cover=dice_stopped(play, COVER, cover),
        machine=sheet.is_machine,
        is_character=True,
        carried={} if weapon else {it: skill_with(play, it) for it in weapons_carried(play)},
    )


def remark_on_unused_gear(play: Play) -> None:
    quiet = replace(play, remarks=[])
    unused = [
        f"“{item}”"
        for item in play.sheet.gear
        if not recognise_weapon(quiet, item) and not recognise_protection(quiet, ARMOUR, item)
    ]
    if unused:
        play.remark(f"Not recognised as a weapon or armour, and so not used: {', '.join(unused)}.")


def skill_with(play: Play, weapon: Weapon) -> int:
    """Return the better of the weapon's own skill and the general one, or else a like weapon's."""
    sheet, general = play.sheet, USES[weapon.kind][1]
    named = {skill: it for skill in sheet.skills if (it := _weapon_of(play, skill))}
    if own := [sheet.skill(skill) for skill, it in named.items() if it.name == weapon.name]:
        others = {skill: level for skill, level in sheet.skills.items() if skill not in named}
        return max(*own, replace(sheet, skills=others).skill(general))
    alike = [sheet.skill(skill) for skill, it in named.items() if it.kind == weapon.kind]
    level = sheet.skill(general) or max(alike, default=0)
    if not level and sheet.skills and not sheet.is_trained(general):
        play.remark(f"No skill on the sheet is recognised for the {weapon.name}, as {general} would be.")
    return level


def _weapon_of(play: Play, skill: str) -> Weapon | None:
    """Return the weapon that a skill such as `Cutlass` or `Guns (Rifle)` is for."""
    name, _, special = skill.rstrip(")").partition("(")
    is_general = loose_key(name) in GENERAL_SKILLS
    if is_general != bool(special):
        return None
    return recognise_weapon(replace(play, remarks=[]), special or name)
