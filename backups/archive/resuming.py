"""Readies an imported campaign for play: whatever can be worked out is worked out again."""

from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from backups.archive.contents import CURRENT_STAMP
from backups.progress import Progress
from backups.restore import Held, hold_unsent
from campaign.models import Campaign
from characters.models import Character
from mailturns.models import Draft
from mailturns.outbox import to_players
from timelines.actions.binding import store_anchors
from timelines.checker import load_bounds
from timelines.models import Span
from timelines.solver import CALENDAR, Network, Paradox
from traveller.errors import Refusal


def resume(campaign: Campaign, progress: Progress) -> Held:
    progress.begin("Checking the timelines")
    _solve(campaign)
    # Whoever was asked to take over the original has no claim on a copy.
    campaign.refereeships.update(successor=None)
    for draft in Draft.objects.filter(turn__campaign=campaign, stamp=CURRENT_STAMP).select_related("turn"):
        Draft.objects.filter(pk=draft.pk).update(stamp=draft.turn.stamp())
        progress.advance(0)
    playing = campaign.characters.filter(state__in=[Character.State.ACTIVE, Character.State.PAUSED])
    seated = playing.exclude(player=None)
    progress.begin("Writing the welcomes", seated.count())
    for character in seated.order_by("pk"):
        # `hold_unsent` holds it, in this same transaction.
        to_players.welcome(character)
        progress.advance()
    progress.begin("Building the search index")
    return hold_unsent(campaign, progress)


def _solve(campaign: Campaign) -> None:
    """Ties and clocks name characters in plain numbers, which renumbering has not touched."""
    if campaign.characters.filter(clock__present__character=F("pk")).count() != campaign.characters.count():
        raise Refusal("This campaign archive is damaged: a character has no timeline.")
    for end in ("source", "target"):
        owner = Subquery(Span.objects.filter(pk=OuterRef(end)).values("character"))
        campaign.ties.update(**{f"{end}_clock": Coalesce(owner, CALENDAR, output_field=Span._meta.pk)})
    try:
        store_anchors(campaign.pk, Network.solve(load_bounds(campaign.pk)))
    except Paradox:
        raise Refusal("This campaign archive is damaged: its timelines contradict each other.") from None
