"""Getting answers and help from the locals, with or without a bribe."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.effects import ledger_line
from traveller.figures import counted, format_credits
from traveller.names import loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, Sought, without_modifiers
from traveller.rules.attempts import TURNS, aim_of, plain_words
from traveller.rules.fast.checks import DifficultyName, modifier_for, roll_check, target_for
from traveller.skills import skill_name
from traveller.summaries import brief, summarise
from traveller.tables import Table, starts_at_zero
from traveller.wording import sentences

PER_PIP = 10
A_BRIBE = "A bribe"


class Gift(NamedTuple):
    credits: Annotated[Decimal, Ask("Credits", low=0, unit="credits")]
    modifier: int


class Approach(NamedTuple):
    skill: str
    reaches: str


BRIBES = Table(
    "bribes",
    "Bribes",
    tuple(Gift(Decimal(credits), bonus) for bonus, credits in enumerate((0, 100, 1000, 10_000))),
    note="From Fast Traveller. The modifier for a gift worth at least so much.",
    check=starts_at_zero,
)
APPROACHES = Table(
    "approaches",
    "Skills for dealing with locals",
    (
        Approach("Administration", "officials, police, courts and nobles; permits, local law, and who leads"),
        Approach("Engineering", "guarded data, ciphers, robots and surveillance, which is seldom legal"),
        Approach("Medical", "word of epidemics and biohazards; the law on drugs, clones, implants and genes"),
        Approach("Starship Ops", "a world's air, land and orbit, from sensors and public records"),
        Approach("Streetwise", "criminals, rebels and outsiders; gambling dens, smugglers and informers"),
        Approach("Tactics", "soldiers, mercenaries, spies and arms dealers; positions, supplies and morale"),
        Approach("Trade", "executives, unions and customs; prices, ways round embargoes, and ships outbound"),
    ),
    note="From Fast Traveller. Whom each skill helps with, and on what matters.",
)

Trait = Annotated[str, Ask("Trait", among=("Intelligence", "Social Standing"), read=without_modifiers)]
Skill = Annotated[str, Ask("Skill", among=APPROACHES, read=without_modifiers)]


def _told(play: Play, purpose: str, *, is_bribe: bool, success: bool) -> str:
    name, sought = brief(play.name), "" if purpose == A_BRIBE else plain_words(purpose)
    if is_bribe:
        result = "and it works" if success else "but gets nothing for it"
        return f"{name} offers a bribe{aim_of(sought, 'for')}, {result}."
    result = "and finds someone who can help" if success else "but gets nowhere"
    return f"{name} asks around{aim_of(sought, 'about')}, {result}."


@procedure("ask-locals", "Ask the locals", group="People")
def ask_locals(
    play: Play,
    *,
    purpose: Sought = "",
    skill: Skill = "Streetwise",
    trait: Trait = "Intelligence",
    difficulty: DifficultyName = "average",
    questions: Annotated[int, Ask("Questions, at 1D×10 credits each", low=0, high=20)] = 1,
    bribe: Annotated[Decimal, Ask("Bribe", low=0, high=10**9, unit="credits")] = Decimal(0),
    mod: Mod = 0,
) -> Outcome:
    """A task to get answers or help. Each question costs Cr10 to Cr60, and a bribe of hundreds, thousands or
    tens of thousands adds 1, 2 or 3. The money is spent whatever the result."""
    modifier = modifier_for(play, trait, skill).plus("bribe", play.table(BRIBES).at(bribe).modifier)
    target = target_for(play, purpose, difficulty)
    attempt = roll_check(play, purpose or "Asking the locals", modifier.plus("circumstances", mod), target)
    fee = play.dice.roll(
        questions, times=PER_PIP, purpose=f"Credits spent on {counted(questions, 'question')}"
    )
    cost = fee.total + bribe
    paid = f"{play.name} pays {format_credits(cost)}." if cost else ""
    wanted = loose_key(skill_name(skill))
    approaches = (row for row in play.table(APPROACHES) if loose_key(row.skill) == wanted)
    notes = [f"{row.skill} is the skill for {row.reaches}." for row in approaches]
    if bribe and attempt.critical == "bad":
        notes.append("The mishap could be that the law notices the bribe.")
    if cost and cost > play.sheet.credits:
        notes.append(f"{play.name} has only {format_credits(play.sheet.credits)}, so this leaves a debt.")
    return Outcome(
        sentences(str(attempt), f"{fee}." if questions else "", paid),
        " ".join(notes),
        values={**attempt.values, "cost": cost},
        effects=ledger_line(Decimal(-fee.total), "asking the locals") + ledger_line(-bribe, "a bribe"),
        odds=attempt.odds,
        summary=summarise(
            _told(play, purpose, is_bribe=bool(bribe) and not questions, success=attempt.success),
            f"{'It costs' if attempt.success else 'It still costs'} {format_credits(cost)}." if cost else "",
            TURNS[attempt.critical],
        ),
    )


@procedure("bribe", "Offer a bribe", group="People")
def offer_bribe(
    play: Play,
    *,
    bribe: Annotated[Decimal, Ask("The bribe", low=1, high=10**9, unit="credits")],
    purpose: Sought = A_BRIBE,
    skill: Skill = "Administration",
    trait: Trait = "Intelligence",
    difficulty: DifficultyName = "average",
    mod: Mod = 0,
) -> Outcome:
    """A task to buy a favour. Hundreds of credits add 1, thousands 2 and tens of thousands 3."""
    return ask_locals.function(
        play,
        purpose=purpose,
        skill=skill,
        trait=trait,
        difficulty=difficulty,
        questions=0,
        bribe=bribe,
        mod=mod,
    )
