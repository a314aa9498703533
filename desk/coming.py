"""What is coming for each character, as rows for one page."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from characters.models import Character
from characters.sheets import sheets_of
from mailturns.template_filters import gist
from timelines.checker import load_network
from timelines.happenings import Happening
from timelines.models import Tie
from traveller.calendar import MONTH
from traveller.deadlines import Deadline
from traveller.places import same_world
from traveller.sheets import Sheet
from traveller.time_left import recurrence, time_left


@dataclass(frozen=True)
class Coming:
    """One thing that lies ahead of a character, or is overdue."""

    character: Character
    title: str
    at: int
    """When, on the character's own clock."""
    detail: str = ""
    deadline: Deadline | None = None
    event: Happening | None = None

    @property
    def date(self) -> int | None:
        """Their own date for it, unless it is an event that their clock does not fix exactly."""
        return None if self.event and not self.event.is_exact else self.character.start_date + self.at

    @property
    def left(self) -> str:
        return self.event.verdict if self.event else time_left(self.at, self.character.clock.present.ends)

    @property
    def has_come(self) -> bool:
        return self.event.has_happened if self.event else self.at <= self.character.clock.present.ends


def _on_the_sheet(character: Character, sheet: Sheet) -> Iterator[Coming]:
    for deadline in sheet.deadlines:
        yield Coming(character, deadline.name, deadline.at, recurrence(deadline), deadline)
    for ship in sheet.ships:
        if ship.accounts != "none" and ship.charged is not None:
            yield Coming(character, f"The {ship.name}’s upkeep", (ship.charged + 1) * MONTH, "every month")


def _events(cast: list[Character]) -> dict[Character, list[Coming]]:
    """Return the events that lie ahead of each character anywhere, and the untold ones where they are."""
    rows: dict[Character, list[Coming]] = {character: [] for character in cast}
    if not cast or not (events := list(cast[0].campaign.news.select_related("span"))):
        return rows
    network = load_network(cast[0].campaign_id)
    told = set(
        Tie.objects.filter(news__isnull=False, target__character__in=cast).values_list("news", "target_clock")
    )
    for character, news in product(cast, events):
        now = character.clock.present
        event = Happening.of(news, now, network)
        if (event.wait or same_world(news.world, now.world)) and (news.pk, character.pk) not in told:
            at = now.ends + event.wait - max(event.least or 0, 0)
            detail = f"an event at {news.place}, which they have not been told"
            rows[character].append(Coming(character, gist(news.text, 100), at, detail, event=event))
    return rows


def coming_for(cast: list[Character]) -> dict[Character, list[Coming]]:
    """Return each character's rows, soonest first. Load them with `clock__present`."""
    events = _events(cast)
    return {
        character: sorted([*_on_the_sheet(character, sheet), *events[character]], key=lambda row: row.at)
        for character, sheet in sheets_of(cast).items()
    }
