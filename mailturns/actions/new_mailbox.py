"""What people are sent once the game has a new mailbox.

After practice, players get the welcome and last reply that never left. After a move, everyone whose replies
would no longer arrive gets the new address.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.joining import IN_PLAY
from mailturns.models import Application, OutgoingMail, Part, Token
from mailturns.outbox import to_applicants, to_players, to_referees
from mailturns.outbox.queueing import is_practice
from mailturns.setup import MOVED_AT, saved_setup

PRACTICE = OutgoingMail.State.PRACTICE

OFFERED_FOR = timedelta(days=30)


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


@dataclass(frozen=True)
class Stranded:
    """The reply addresses that people hold from before a move."""

    players: list[Token] = field(default_factory=list)
    referees: list[Token] = field(default_factory=list)
    applications: list[Application] = field(default_factory=list)

    @property
    def addresses(self) -> set[str]:
        people = {token.person.email for token in [*self.players, *self.referees]}
        return people | {application.email for application in self.applications}


def _is_untold(link: str, moved_at: datetime) -> Q:
    """Filter for the tokens or applications that were mailed before the move, and not told of it since."""
    mails = OutgoingMail.objects.filter(**{link: OuterRef("pk")})
    earlier = mails.filter(state=OutgoingMail.State.SENT, sent_at__lt=moved_at)
    return Q(Exists(earlier), ~Exists(mails.filter(kind="moved", queued_at__gte=moved_at)))


def _stranded_by(moved_at: datetime, campaigns: QuerySet[Campaign]) -> Stranded:
    working = Token.objects.filter(character__campaign__in=campaigns, revoked_at=None)
    tokens = working.filter(_is_untold("token", moved_at)).select_related("person", "character__campaign")
    players = tokens.filter(part=None, person=F("character__player"), character__state__in=IN_PLAY)
    # Each copy of a turn has a token of its own, and the newest stands for them all.
    newer = Token.objects.filter(
        part__turn=OuterRef("part__turn"), person=OuterRef("person"), pk__gt=OuterRef("pk")
    )
    referees = tokens.filter(
        ~Exists(newer), part__is_open=True, used_at=None, character__campaign__referees=F("person")
    )
    applications = Application.objects.filter(campaign__in=campaigns, state=Application.State.OPEN)
    return Stranded(
        list(players.order_by("id")),
        list(referees.order_by("id")),
        list(applications.filter(_is_untold("application", moved_at))),
    )


def count_reply_holders() -> int:
    """Count the people, in all campaigns, whose replies a move at this moment would strand."""
    return len(_stranded_by(timezone.now(), Campaign.objects.all()).addresses)


def stranded(campaign: Campaign) -> Stranded:
    """List those who have not been told of a recent move."""
    saved = saved_setup().get(MOVED_AT)
    moved_at = datetime.fromisoformat(saved) if saved else None
    if moved_at is None or timezone.now() - moved_at > OFFERED_FOR or is_practice(campaign):
        return Stranded()
    return _stranded_by(moved_at, Campaign.objects.filter(pk=campaign.pk))


@transaction.atomic
def tell_new_address(campaign: Campaign, *, by: Person) -> int:
    """Give each a mail to reply to, and return how many people that is. A second call finds nobody."""
    lock_as_referee(campaign, by)
    untold = stranded(campaign)
    for token in untold.players:
        to_players.moved(token.character)
    for token in untold.referees:
        to_referees.moved(token)
    for application in untold.applications:
        to_applicants.moved(application)
    return len(untold.addresses)
