"""Sends reminders: one nudge a turn to a player who is quiet for too long, and a referee's daily digest."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from campaign.access import lock, lock_as_referee, unless_busy
from campaign.models import Person, Refereeship
from characters.models import Character
from mailturns.jobs import lanes
from mailturns.models import Draft, IncomingMail, OutgoingMail, Part, Question, Seat, Submission
from mailturns.outbox import to_players, to_referees
from mailturns.queue import awaiting_referee, decisions
from traveller.errors import Refusal

RESTORED = OutgoingMail.State.RESTORED
UNFILED = (IncomingMail.State.NEW, IncomingMail.State.HELD, IncomingMail.State.PARKED)


def _quiet() -> QuerySet[Part]:
    """Return the open parts that await their player, who may be nudged and has no reason to be silent."""
    standing = Submission.objects.filter(withdrawn_at=None)
    character, campaign = OuterRef("character"), OuterRef("turn__campaign")
    unfiled = IncomingMail.objects.filter(campaign=campaign, state__in=UNFILED)
    return Part.objects.filter(
        # In a scene, another's submission makes it the referee's move while this player is still awaited.
        Q(turn__waiting_since=None) | Exists(standing.filter(part__turn=OuterRef("turn"))),
        ~Exists(standing.filter(part=OuterRef("pk"))),
        ~Exists(Question.objects.filter(character=character, settled_at=None)),
        ~Exists(Draft.objects.filter(turn=OuterRef("turn"), send_at__isnull=False)),
        ~Exists(lanes.pending(OutgoingMail).filter(character=character)),
        ~Exists(OutgoingMail.objects.filter(campaign=campaign, state=RESTORED, character=character)),
        ~Exists(unfiled.filter(token__character=character)),
        is_open=True,
        nudged_at=None,
        character__state=Character.State.ACTIVE,
        character__player__isnull=False,
        character__seat__wants_nudges=True,
        character__seat__awaits_welcome=False,
        character__seat__away_since=None,
        character__seat__bounce="",
    )


def _due(parts: QuerySet[Part]) -> list[int]:
    rows = parts.values_list(
        "pk",
        Greatest("turn__opened_at", "character__seat__heard_at"),
        Coalesce("character__seat__pace_days", "character__campaign__pace_days"),
    )
    return [pk for pk, since, days in rows if since + timedelta(days=days) <= timezone.now()]


def nudge_the_quiet() -> None:
    for part in Part.objects.filter(pk__in=_due(_quiet())).select_related("character__campaign"):
        with unless_busy(), transaction.atomic():
            lock(part.character.campaign)
            if _due(_quiet().filter(pk=part.pk)):
                Part.objects.filter(pk=part.pk).update(nudged_at=timezone.now())
                to_players.nudge(Character.objects.get(pk=part.character_id))


def _why_no_nudge(character: Character) -> str:
    seat = Seat.objects.filter(character=character).first() or Seat()
    part = character.parts.filter(is_open=True).first()
    if not character.player_id:
        return f"Nobody plays {character}."
    if not character.is_active or part is None:
        return f"{character} is not in play."
    if not seat.wants_nudges:
        return f"{character}’s player has turned nudges off."
    if seat.away_since:
        return f"{character}’s player has said that they are away."
    if seat.awaits_welcome:
        return f"{character}’s player has not been told yet that the game has moved."
    if part.standing().exists() or (part.turn.waiting_since and not part.turn.submissions().exists()):
        return "It is your move."
    if part.turn.drafts.exclude(send_at=None).exists():
        return "A reply is on its way."
    if lanes.pending(OutgoingMail).filter(character=character, kind="nudge").exists():
        return "The last one is still waiting to leave."
    return ""


@transaction.atomic
def nudge_now(character: Character, *, by: Person) -> None:
    """Nudge a player whose move it is, whatever the pace. It takes the place of this turn's automatic one."""
    lock_as_referee(character.campaign, by)
    character.refresh_from_db()
    if why := _why_no_nudge(character):
        raise Refusal(f"No nudge was sent. {why}")
    character.parts.filter(is_open=True).update(nudged_at=timezone.now())
    to_players.nudge(character, automatic=False)


def send_digests() -> None:
    """Send each digest whose hour has come today. If Xboat was off at that hour, it goes late."""
    readers = Refereeship.objects.filter(hears=Refereeship.Hears.DIGEST)
    for referee in readers.select_related("person", "campaign"):
        now = referee.person.now()
        if now.hour < referee.digest_hour or referee.digest_day == now.date() or referee.is_away:
            continue
        with unless_busy(), transaction.atomic():
            lock(referee.campaign)
            still_due = Refereeship.objects.filter(pk=referee.pk, digest_day=referee.digest_day)
            if still_due.update(digest_day=now.date()):
                turns, open_matters = awaiting_referee(referee.campaign), decisions(referee.campaign)
                if turns or open_matters:
                    to_referees.digest(referee, turns, open_matters)
