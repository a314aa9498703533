"""Ties characters' timelines to the Imperial calendar."""

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character
from timelines.accounts import describe_tie
from timelines.actions.binding import TooEarly, bind
from timelines.chains import chain_behind
from timelines.checker import present
from timelines.models import History, Span, Tie
from timelines.solver import CALENDAR
from traveller.calendar import format_date
from traveller.errors import Refusal


@transaction.atomic
def tie_to_calendar(character: Character, date: int | None = None, *, by: Person) -> Tie:
    """Fix the character's present on a calendar date: by default, their own."""
    lock_as_referee(character.campaign, by)
    now = present(character)
    return _tie(now, now.date if date is None else date, "present")


def _tie(span: Span, date: int, moment: str) -> Tie:
    character, campaign_id = span.character, span.character.campaign_id
    try:
        return bind(Tie(campaign_id=campaign_id, kind=Tie.Kind.CALENDAR, target=span, gap=date))
    except TooEarly as early:
        shortfall = early.shortfall
        if shortfall.behind == CALENDAR:
            limit = f"no earlier than {format_date(date + shortfall.seconds)}"
        else:
            limit = f"no later than {format_date(date - shortfall.seconds)}"
        chain = "; ".join(map(describe_tie, chain_behind(campaign_id, shortfall)))
        raise Refusal(
            f"{character}’s {moment} cannot be {format_date(date)} on the calendar. It is {limit}: {chain}."
        ) from None


@transaction.atomic
def fix_calendar(campaign: Campaign, *, by: Person) -> None:
    """Tie every character, present and future, to the calendar at their own date; or none of them."""
    lock_as_referee(campaign, by)
    if campaign.fixed_calendar:
        return
    # Tied at the start, a character's own date stays the calendar's through amendments and withdrawals.
    starts = Span.objects.filter(character__campaign=campaign, number=0).select_related("character")
    for start in starts.order_by("character_id"):
        _tie(start, start.date, "start")
    campaign.fixed_calendar = True
    campaign.save(update_fields=["fixed_calendar"])
    History.advance(campaign.pk)
