"""A wage as crew. It is a recurring deadline, with a twin on the sheet of a character who pays."""

from dataclasses import replace
from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import MONTH
from traveller.deadlines import Deadline, named
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.falling_due import end_deadline, set_deadline
from traveller.figures import format_credits
from traveller.others import NPC_NAMES, Other
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.money.handing_over import companion_named
from traveller.rules.money.lines import read_wage
from traveller.rules.ships.crew import hired_as, post_named
from traveller.rules.ships.rates import SALARIES
from traveller.summaries import brief, summarise

DRAWN, PAID = "Wage from ", "Wage for "


@procedure("wage", "Draw a wage as crew", group="Money", reads_words=read_wage)
def wage(
    play: Play,
    *,
    employer: Annotated[
        str, Ask("Employer", key="from", among=NPC_NAMES, hint="A character in the same scene, or any NPC")
    ],
    post: Annotated[str, Ask("Post", among=SALARIES)] = "",
    amount: Annotated[
        Decimal | None,
        Ask("Pay for four weeks", low=0, unit="credits", hint="If blank, the post's salary. 0 ends the wage"),
    ] = None,
) -> Outcome:
    """Pays the character every four weeks from now, as in /wage pilot from Bo. If the employer is another
    character, each payment comes out of their cash."""
    other = companion_named(play, employer)
    employer = other.name if other else employer
    if amount is None:
        if not post:
            raise Refusal("Name the post or the pay, as in “pilot from Bo” or “Cr3,000 from Bo”.")
        amount = Decimal(play.table(SALARIES).named(post_named(play, post) or post).credits)
    if not amount and not named(play.sheet.deadlines, DRAWN + employer):
        raise Refusal(f"{play.name} draws no wage from {employer[:40]}.")
    if not other and amount:
        play.remark(f"{employer} is no player’s character, so the wage comes out of no sheet.")
    role, pay = f" as {brief(post.lower())}" if post else "", format_credits(amount)
    told = summarise(
        f"{brief(play.name)} signs on with {brief(employer)}{role}, for {pay} every four weeks."
        if amount
        else f"{brief(play.name)} no longer draws a wage from {brief(employer)}."
    )
    return Outcome(
        told,
        values={"wage": amount},
        effects=_every_four_weeks(play, DRAWN + employer, amount),
        for_others={other.name: _paid_by(play, other, post, amount)} if other else {},
        summary=told,
    )


def _paid_by(play: Play, other: Other, post: str, amount: Decimal) -> tuple[Effect, ...]:
    theirs = replace(play, name=other.name, sheet=other.sheet, clock=other.clock)
    if amount and post and hired_as(theirs, (post_named(play, post) or post).lower()):
        play.remark(f"The ship’s crew already has a {post.lower()}, whom its upkeep pays as well.")
    return _every_four_weeks(theirs, PAID + play.name, -amount)


def _every_four_weeks(play: Play, name: str, amount: Decimal) -> tuple[Effect, ...]:
    if not amount:
        return end_deadline(play, name)
    changes = tuple(map(str, ledger_line(amount, name[0].lower() + name[1:])))
    pay = Deadline(name, play.clock + MONTH, every=MONTH, changes=changes, is_shared=True, is_routine=True)
    return set_deadline(play, pay)
