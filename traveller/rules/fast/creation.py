"""A new Fast Traveller character, who is chosen and not rolled."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import Effect, apply_effects
from traveller.errors import Refusal
from traveller.figures import counted, format_credits
from traveller.names import choose, loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.readout import describe_sheet
from traveller.rows import levels_of_skills, one_column
from traveller.rules.asking import row_called
from traveller.sheets import BODY, Sheet
from traveller.skills import SKILLS, TRAITS, skill_name, trait_name
from traveller.summaries import and_list, brief, summarise
from traveller.tables import Table

PHYSICAL, INNATE = TRAITS[:3], TRAITS[:5]
SKILL_POINTS = 6
POINTS_A_STEP = 2
PURSE = Decimal(5000)
SERVICES = ("Army", "Navy", "Marines")
_TRAITS = one_column("Add a trait", "Trait")


class Background(NamedTuple):
    name: str
    life: str


BACKGROUNDS = Table(
    "backgrounds",
    "Backgrounds",
    (
        *(Background("Army", "fighting on worlds"), Background("Navy", "serving in starships")),
        *(Background("Marines", "landing from ships"), Background("Scout", "exploring and surveying")),
        *(Background("Merchant", "crewing a trader"), Background("Rogue", "any other life")),
    ),
    note="From Fast Traveller. A background changes no figure, and a new one may be made up.",
)


@dataclass
class Build:
    """A character being chosen. Each option moves a trait by a step, worth two skill points."""

    traits: dict[str, int] = field(default_factory=lambda: dict.fromkeys(TRAITS, 1))
    skills: dict[str, int] = field(default_factory=dict)
    points: int = SKILL_POINTS
    moved_by: dict[str, str] = field(default_factory=dict)
    violations: list[str] = field(default_factory=list)

    def pick(self, typed: str, names: Iterable[str], what: str) -> str:
        try:
            return choose(typed, names, what=what)
        except Refusal as refusal:
            self.violations.append(str(refusal))
            return ""

    def move(self, option: str, typed: str, step: int, among: Iterable[str] = TRAITS) -> None:
        if not typed:
            return
        # The points move even for a wrong choice, so that one slip is not reported twice.
        self.points -= step * POINTS_A_STEP
        trait = self.pick(trait_name(typed), among, f"a choice for {option}")
        if trait in self.moved_by:
            self.violations.append(f"{trait} is changed twice: by {self.moved_by[trait]} and by {option}.")
        elif trait:
            self.traits[trait] += step
            self.moved_by[trait] = option

    def spend(self, entries: tuple[str, ...]) -> None:
        spent = 0
        for entry in entries:
            if not (match := re.fullmatch(r"(.*?\D)[ :+-]*?(\d{1,3})", entry)) or not int(match[2]):
                self.violations.append(f"“{entry[:40]}” needs a level of 1 or more, like Engineering 2.")
                continue
            spent += int(match[2])
            skill = self.pick(skill_name(match[1].strip(" :+-")), SKILLS, "a skill")
            if skill in self.skills:
                self.violations.append(f"{skill} is listed twice.")
            elif skill:
                self.skills[skill] = int(match[2])
        if self.points < 0:
            self.violations.append(f"The options cost {-self.points} more skill points than there are.")
        elif spent != self.points:
            self.violations.append(
                f"The skills add up to {spent}, with {counted(self.points, 'point')} to spend."
            )
        if self.points > 0 and len(entries) < 2:
            self.violations.append("The points must go to at least two skills.")


@procedure("fast-character", "Create a Fast Traveller character", group="Characters")
def fast_character(
    play: Play,
    *,
    background: Annotated[str, Ask("Background", among=BACKGROUNDS, hint="Choose one, or make one up")],
    skills: Annotated[
        tuple[str, ...],
        Ask(
            "Skills",
            hint="Six points in all",
            syntax="Such as Engineering 4, Trade 2",
            rows=levels_of_skills(*SKILLS),
        ),
    ] = (),
    history: Annotated[str, Ask("Earlier life, in a sentence")] = "",
    feature: Annotated[str, Ask("A minor alien or mutant feature", hint="Such as a dewclaw")] = "",
    battle_scarred: Annotated[str, Ask("Battle-scarred: a trait at +0, for 2 points", among=PHYSICAL)] = "",
    extra_ability: Annotated[str, Ask("Extra ability: a trait at +2, costing 2 points", among=INNATE)] = "",
    noble: Annotated[bool, Ask("Noble: Social Standing +2 and Cr5,000, costing 2 points")] = False,
    primitive: Annotated[
        str, Ask("Primitive: Education +0, for a trait at +2 or 2 points", among=(*PHYSICAL, "skills"))
    ] = "",
    robot: Annotated[str, Ask("Robot: Social Standing +0, for a trait at +2", among=INNATE)] = "",
    lowered: Annotated[
        tuple[str, ...],
        Ask("Other traits at +0, for 2 points each", among=TRAITS, rows=_TRAITS, is_rare=True),
    ] = (),
    raised: Annotated[
        tuple[str, ...],
        Ask("Other traits at +2, costing 2 points each", among=TRAITS, rows=_TRAITS, is_rare=True),
    ] = (),
) -> Outcome:
    """Makes a character from the traits and skills that you choose. A character starts with +1 in every
    trait, six points to spend on two or more skills, and Cr5,000. The options trade among these. A character
    who breaks the rules is refused, with every fault named."""
    build = Build()
    build.move("battle-scarred", battle_scarred, -1, PHYSICAL)
    build.move("extra ability", extra_ability, +1, INNATE)
    build.move("noble", "Social Standing" if noble else "", +1)
    build.move("primitive", primitive and "Education", -1)
    if loose_key(primitive) not in ("skill", "skills", "skillpoints"):
        build.move("primitive", primitive, +1, (*PHYSICAL, "skills"))
    build.move("robot", robot and "Social Standing", -1)
    build.move("robot", robot, +1, INNATE)
    for option, traits, step in (("lowered", lowered, -1), ("raised", raised, +1)):
        for trait in traits:
            build.move(option, trait, step)
    build.spend(skills)
    if build.violations:
        raise Refusal(" ".join(build.violations))

    known = row_called(play, BACKGROUNDS, background)
    named = (it for it in build.moved_by.values() if it not in ("lowered", "raised"))
    options = ", ".join(dict.fromkeys(named))
    background = known.name if known else background
    fields = {"Background": background, "History": history, "Options": options, "Feature": feature}
    effects = (
        Effect("system", to="fast"),
        *(Effect("trait", name, to=str(score)) for name, score in build.traits.items()),
        *(Effect("skill", name, to=str(level)) for name, level in build.skills.items()),
        Effect("credits", by=PURSE * (1 + noble), note="starting money"),
        *(Effect("field", name, to=text) for name, text in fields.items() if text),
        *([Effect("field", BODY, to="machine")] if robot else []),
    )
    sheet = apply_effects(Sheet(), effects)
    approvals = [] if known else [f"the new background, {background}"]
    if feature:
        approvals.append(f"the feature, {feature}")
    best = sorted(build.skills, key=build.skills.__getitem__, reverse=True)
    past = f"{'in the' if background in SERVICES else 'as a'} {brief(background)}"
    lines = "\n".join(f"- {heading}: {words}" for heading, words in describe_sheet(sheet))
    return Outcome(
        f"**{play.name}**\n\n{lines}",
        f"For your approval: {'; '.join(approvals)}." if approvals else "",
        values={
            "traits": build.traits,
            "skills": build.skills,
            "life_points": sheet.most_life,
            "credits": sheet.credits,
        },
        effects=effects,
        summary=summarise(
            f"{brief(play.name)} sets out with {format_credits(sheet.credits)} and a past {past}.",
            f"They are skilled in {and_list(best)}." if best else "",
        ),
    )
