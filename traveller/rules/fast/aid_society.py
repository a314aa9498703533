"""The Travellers' Aid Society. Two fields of the sheet say when the member joined and last claimed."""

from decimal import Decimal
from typing import Annotated, NamedTuple

from traveller.arguments import Ask
from traveller.calendar import MONTH
from traveller.durations import format_duration, read_moment, write_moment
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import format_credits
from traveller.names import find
from traveller.procedures import Outcome, Play, procedure
from traveller.summaries import and_list, brief, roughly, so_many, summarise
from traveller.tables import Table

FEE = Decimal(1_000_000)
JOINED, CLAIMED = "TAS joined", "TAS last claimed"


class Benefit(NamedTuple):
    name: str
    every: Annotated[int, Ask("Time to earn one", low=1, unit="duration")]

    def __str__(self) -> str:
        period = format_duration(self.every)
        return f"{self.name} every {period.removeprefix('1 ') if period.count(' ') == 1 else period}"


BENEFITS = Table(
    "tas-benefits",
    "Benefits of the Travellers' Aid Society",
    (Benefit("High Passage", 2 * MONTH), Benefit("Week of TAS lodging", MONTH)),
    note="From Fast Traveller. Each goes into the member's gear, to be used, given away or sold.",
)


@procedure("tas-join", "Join the Travellers' Aid Society", group="People")
def tas_join(
    play: Play, *, fee: Annotated[Decimal, Ask("Fee", low=0, unit="credits", hint="0 for an award")] = FEE
) -> Outcome:
    """Membership for life, for a million credits or as an award. Its benefits accrue from now."""
    if play.sheet.tas:
        raise Refusal(f"{play.name} is already a member.")
    if fee and fee > play.sheet.credits:
        held = format_credits(play.sheet.credits)
        raise Refusal(
            f"The fee is {format_credits(fee)}, and {play.name} has {held}. For an award, give fee=0."
        )
    benefits = "; ".join(str(it) for it in play.table(BENEFITS))
    terms = f"for {format_credits(fee)}" if fee else "with nothing to pay"
    paying = f", and pays {format_credits(fee)}" if fee else ""
    payment = ledger_line(-fee, "TAS membership")
    return Outcome(
        f"{play.name} joins the Travellers' Aid Society for life, {terms}. "
        f"Its lounges are open to members, who also earn: {benefits}.",
        values={"fee": fee},
        effects=(*payment, Effect("tas", to="yes"), Effect("field", JOINED, to=write_moment(play.clock))),
        summary=summarise(
            f"{brief(play.name)} joins the Travellers' Aid Society for life{paying}.",
            "Its lounges and benefits are open to them from now on.",
        ),
    )


def _moment(play: Play, field: str) -> int:
    """Read a time from a field of the sheet. A missing field means the start of play."""
    try:
        return read_moment(find(play.sheet.fields, field) or "0")
    except Refusal:
        raise Refusal(f"The field “{field}” should read like “{write_moment(3 * MONTH)}”.") from None


def _so_many_of(benefit: str, count: int) -> str:
    """Count a benefit, as in `two Weeks of TAS lodging`."""
    head, of, rest = benefit.partition(" of ")
    return so_many(count, head) + of + rest


@procedure("tas-claim", "Claim benefits of the Travellers' Aid Society", group="People")
def tas_claim(play: Play) -> Outcome:
    """Puts into a member's gear the high passages and weeks of lodging earned since the last claim."""
    if not play.sheet.tas:
        raise Refusal(f"{play.name} is not a member of the Travellers' Aid Society.")
    joined = _moment(play, JOINED)
    paid = max(_moment(play, CLAIMED) - joined, 0)
    served = max(play.clock - joined, paid)
    benefits = play.table(BENEFITS).rows
    due = {it.name: count for it in benefits if (count := served // it.every - paid // it.every)}
    wait = min(it.every - served % it.every for it in benefits) + joined + served - play.clock
    claimed = ", ".join(f"{name} ×{count}" for name, count in due.items())
    gifts = and_list(_so_many_of(brief(name), count) for name, count in due.items())
    effects = [Effect("gear", name, count) for name, count in due.items()]
    return Outcome(
        f"{play.name} {f'collects {claimed}' if due else 'has nothing to collect'} from the Travellers' Aid "
        f"Society. The next benefit is due in {roughly(wait)}.",
        values={"claimed": due, "wait": wait},
        effects=(*effects, Effect("field", CLAIMED, to=write_moment(play.clock))) if due else (),
        summary=summarise(
            f"{brief(play.name)} {f'collects {gifts}' if due else 'has nothing to collect'} from the "
            "Travellers' Aid Society.",
            f"The next benefit is due in {roughly(wait)}.",
        ),
    )
