"""Stores new ties, and keeps the stored solution in step with them. The campaign must be locked."""

from collections.abc import Iterable

from django.db.models import BigIntegerField, F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from characters.models import Character
from timelines.checker import load_anchors, load_bounds, load_network
from timelines.models import Clock, History, Span, Tie
from timelines.solver import Bound, Network, Shortfall
from traveller.errors import Refusal

# How many groups to search for implied ties. The first few find most, and one that is missed does no harm.
THINNINGS = 25
# An old SQLite takes only 999 values in one statement.
IDS_AT_ONCE = 900


class TooEarly(Refusal):
    """Raised when a new tie cannot hold until somebody has played more time."""

    def __init__(self, shortfall: Shortfall) -> None:
        super().__init__("That would contradict what has already been played.")
        self.shortfall = shortfall


def check_cast(campaign_id: int, *characters: Character) -> None:
    """Refuse a character of another campaign, which the lock and the referee's rights do not cover."""
    if any(character.campaign_id != campaign_id for character in characters):
        raise Refusal("That character is in another campaign.")


def bind(tie: Tie) -> Tie:
    """Check and save a new tie, and update the stored solution; or raise TooEarly."""
    network = load_network(tie.campaign_id)
    if shortfall := network.shortfall(tie.bound):
        raise TooEarly(shortfall)
    tie.order = History.advance(tie.campaign_id)
    tie.save()
    links = network.link_refs() | ({tie.pk} if tie.kind in Tie.ONE_WAY else set())
    _store(network, network.add(tie.bound))
    # Every new route passes through the tie's target.
    network.thin(tie.bound.target)
    _mark(links - network.link_refs(), is_implied=True)
    return tie


def solve_again(campaign_id: int) -> Network:
    """Solve the network from all the campaign's ties and store it, or raise Paradox."""
    network = Network.solve(load_bounds(campaign_id))
    store_anchors(campaign_id, network)
    History.advance(campaign_id)
    return network


def store_anchors(campaign_id: int, network: Network) -> None:
    """Store each clock's group and offset from a network that was solved from all the campaign's ties."""
    stored = load_anchors(campaign_id)
    _store(network, [clock for clock, anchor in stored.items() if anchor != network.anchor(clock)])
    store_links(campaign_id)


def store_links(campaign_id: int) -> None:
    """Work out again each one-way tie's `lead` and `is_implied`. The stored offsets must be right."""
    ties = Tie.objects.filter(campaign=campaign_id, kind__in=Tie.ONE_WAY)
    left, reached = (
        Subquery(Span.objects.filter(pk=OuterRef(end)).values("ends")) for end in ("source", "target")
    )
    lead = Coalesce(left, 0, output_field=BigIntegerField()) + F("gap") - reached
    ties.exclude(lead=lead).update(lead=lead)
    rows = list(ties.order_by("id").values_list("source_clock", "target_clock", "lead", "id", "is_implied"))
    network = Network(load_anchors(campaign_id), [Bound(*row[:3], False, row[3]) for row in rows])
    for group in network.busiest(THINNINGS):
        network.thin(group)
    were_read, needed = {pk for *_, pk, is_implied in rows if not is_implied}, network.link_refs()
    _mark(were_read - needed, is_implied=True)
    _mark(needed - were_read, is_implied=False)


def _mark(ties: set[int], *, is_implied: bool) -> None:
    ids = sorted(ties)
    for start in range(0, len(ids), IDS_AT_ONCE):
        Tie.objects.filter(pk__in=ids[start : start + IDS_AT_ONCE]).update(is_implied=is_implied)


def _store(network: Network, clocks: Iterable[int]) -> None:
    rows = [Clock(character_id=clock, **network.anchor(clock)._asdict()) for clock in clocks]
    Clock.objects.bulk_update(rows, ["group", "offset"], batch_size=200)
