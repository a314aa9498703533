"""Changes where and when a character starts, while nothing depends on it."""

from django.db import transaction
from django.db.models import F

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from timelines.actions.binding import solve_again
from timelines.actions.deleting import ties_to_others
from timelines.checker import present
from timelines.models import History, Tie
from traveller.errors import Refusal
from traveller.places import Place


def may_move_start(character: Character) -> bool:
    return present(character).number == 0 and not ties_to_others(character)


@transaction.atomic
def move_start(character: Character, *, at: Place, date: int, by: Person) -> None:
    """Give a character who has not yet played another place and date. A tie to the calendar moves too."""
    lock_as_referee(character.campaign, by)
    character.refresh_from_db()
    if not may_move_start(character):
        raise Refusal(f"{character} has played since, so their start stays. Amend their timeline instead.")
    later, character.start_date = date - character.start_date, date
    character.save(update_fields=["start_date"])
    character.spans.update(place=at.text, world=at.world)
    if Tie.objects.filter(kind=Tie.Kind.CALENDAR, target__character=character).update(gap=F("gap") + later):
        solve_again(character.campaign_id)
    History.advance(character.campaign_id)
