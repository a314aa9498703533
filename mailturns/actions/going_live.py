"""Sending players what only ever reached the practice mailbox: their welcome and their last reply."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, Subquery

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.joining import IN_PLAY
from mailturns.models import OutgoingMail, Part
from mailturns.outbox import to_players
from mailturns.outbox.queueing import is_practice

PRACTICE = OutgoingMail.State.PRACTICE


@dataclass(frozen=True)
class Missed:
    character: Character
    welcome: bool
    # The id of the part whose reply it is.
    reply: int | None


def missed_in_practice(campaign: Campaign) -> list[Missed]:
    """List what each player has not had by real mail. It is empty while no mail leaves."""
    if is_practice(campaign) or not campaign.outgoing.filter(state=PRACTICE).exists():
        return []
    mails = OutgoingMail.objects.filter(character=OuterRef("pk"), to=OuterRef("player__email"))
    practice, real = mails.filter(state=PRACTICE), mails.exclude(state=PRACTICE)
    answered = Part.objects.filter(character=OuterRef("pk")).exclude(span=None).order_by("-number")
    seated = campaign.characters.filter(state__in=IN_PLAY).exclude(player=None).select_related("player")
    characters = seated.annotate(last=Subquery(answered.values("pk")[:1])).annotate(
        # A player who has had a real receipt is playing already.
        no_welcome=Exists(practice.filter(kind="welcome"))
        & ~Exists(real.filter(kind__in=["welcome", "receipt"])),
        practice_reply=Exists(practice.filter(part=OuterRef("last"))),
        real_reply=Exists(real.filter(part=OuterRef("last"))),
    )
    missed = []
    for one in characters.order_by("name_key"):
        lacks_reply = (one.no_welcome or one.practice_reply) and not one.real_reply
        missed.append(Missed(one, one.no_welcome, one.last if lacks_reply else None))
    return [one for one in missed if one.welcome or one.reply]


@transaction.atomic
def send_what_was_missed(campaign: Campaign, *, by: Person) -> int:
    """Write those mails afresh, and return to how many players. A second call finds nothing to send."""
    lock_as_referee(campaign, by)
    missed = missed_in_practice(campaign)
    for one in missed:
        if one.welcome:
            to_players.welcome(one.character)
        if one.reply:
            to_players.reply(one.character.parts.get(pk=one.reply))
    return len(missed)
