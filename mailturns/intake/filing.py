"""Takes each stored mail to its final state: filed, a duplicate, refused, held or parked."""

import hashlib
import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaign.access import is_lock_timeout, lock
from campaign.prepared import Prepared, update
from mailturns import tracing
from mailturns.actions.opt_outs import opt_out
from mailturns.addresses import opt_out_addressed
from mailturns.intake import crowds, from_applicants, reactions
from mailturns.intake.accepting import tell_referees_of_refusal
from mailturns.intake.checks import CHECKS, REFUSED, Arrival, Stop
from mailturns.intake.examining import examine
from mailturns.intake.from_players import file_players_mail
from mailturns.intake.from_referees import file_referees_mail
from mailturns.intake.rereading import keep_answers_back
from mailturns.jobs import lanes
from mailturns.jobs.triggers import FILE_CROWD, trigger
from mailturns.models import IncomingMail, Token
from mailturns.outbox import to_anyone, to_players, to_referees
from mailturns.outbox.deliveries import note_bounce
from mailturns.probes import PROBE, is_probe
from mailturns.reading import OverLimit
from mailturns.routing import campaigns_of_sender, is_own_mail, recipients_of

logger = logging.getLogger(__name__)
State = IncomingMail.State

MOST_ATTEMPTS = 6
RETRY = timedelta(seconds=5)


def file_lane(mail_id: int, *, makes_way: bool = False) -> None:
    """File the due mail of a lane. With `makes_way`, pass a crowded campaign's rest to the overflow queue."""
    for filed_before, mail in enumerate(lanes.claims(IncomingMail, mail_id, "token__character__campaign")):
        with tracing.following(mail.log_id):
            try:
                _file(mail)
            except Exception as error:
                _put_back(mail, error)
        if makes_way and filed_before and crowds.task_for(mail.campaign_id) == FILE_CROWD:
            trigger(FILE_CROWD, mail.pk)
            return


def _put_back(mail: IncomingMail, error: Exception) -> None:
    still_new = IncomingMail.objects.filter(state=State.NEW)
    if not is_lock_timeout(error):
        logger.error("It could not be filed at attempt %s.", mail.attempts, exc_info=error)
        still_new.filter(pk=mail.pk).update(claimed=False, due_at=timezone.now() + RETRY * mail.attempts)
        return
    # The mail is not at fault, and the rest of its campaign's would only keep more workers waiting.
    logger.warning("Its campaign is busy, so it waits.")
    later = timezone.now() + RETRY
    still_new.filter(pk=mail.pk).update(claimed=False, attempts=mail.attempts - 1, due_at=later)
    still_new.filter(campaign=mail.campaign_id or 0, claimed=False, due_at__lt=later).update(due_at=later)


@Prepared
def _still_new(mail: int) -> QuerySet[IncomingMail, int]:
    new = IncomingMail.objects.filter(pk=mail, state=State.NEW)
    return new.select_for_update().values_list("pk", flat=True)


@Prepared
def _another_with_key(key: str, mail: int) -> QuerySet[IncomingMail, int]:
    return IncomingMail.objects.filter(duplicate_key=key).exclude(pk=mail).values_list("pk", flat=True)


@Prepared
def _token(pk: int) -> QuerySet[Token]:
    return Token.objects.filter(pk=pk).select_related("character", "person")


def _end(mail: IncomingMail, state: IncomingMail.State, **fields: Any) -> None:
    lanes.release(mail, state=state, duplicate_key=mail.duplicate_key, **fields)
    tracing.note(mail.log_id, f"{state} {mail.stopped_by}".strip())


def _file(mail: IncomingMail) -> None:
    if mail.attempts > MOST_ATTEMPTS:
        # Park it where the referee sees it, so that the character's later mail can be filed.
        reason = (
            f"Xboat failed {MOST_ATTEMPTS} times to process it. The log has the cause, under {mail.log_id}."
        )
        _settle(mail, partial(_stop, mail, Stop(State.PARKED, reason), "attempts", robot=False))
        return
    try:
        # Before the transaction: a large mail should not hold up its campaign.
        arrival = examine(mail)
    except OverLimit as limit:
        _settle(mail, partial(_stop_at_limit, mail, limit))
    else:
        _settle(mail, partial(_judge, arrival))


@transaction.atomic
def _settle(mail: IncomingMail, decide: Callable[[], None]) -> None:
    """Lock the campaign and call `decide`, which gives the mail its final state."""
    if mail.campaign:
        lock(mail.campaign)
    if _still_new(mail.pk):  # A worker whose claim had lapsed may have finished it after all.
        decide()
        if mail.is_reread:
            keep_answers_back(mail)


def _stop_at_limit(mail: IncomingMail, limit: OverLimit) -> None:
    _stop(mail, Stop(REFUSED, str(limit), f"{limit} It was not added to the game."), "limits", robot=False)
    tell_referees_of_refusal(mail, f"Its sender was past a limit: “{limit}” The original is kept whole.")


def _judge(arrival: Arrival) -> None:
    mail, reading = arrival.mail, arrival.reading
    key = _duplicate_key(arrival)
    if _another_with_key(key, mail.pk):
        _end(mail, State.DUPLICATE)
        return
    mail.duplicate_key = key
    if arrival.was_rerouted:
        update(mail, token=mail.token, campaign=mail.campaign)
    if mail.token_id and mail.campaign:
        # Read the token and its character again, now that the campaign is locked.
        [arrival.tokens[0]] = _token(mail.token_id)
        arrival.token.character.campaign = mail.campaign
    is_own = is_own_mail(reading.headers)
    if reading.failure and arrival.answered and not is_own:
        note_bounce(arrival.answered, reading.failure)
    # Before the checks, since a mail client may mark its unsubscribe mail as automatic.
    if not arrival.tokens and (choice := opt_out_addressed(recipients_of(reading.headers, mail.envelope_to))):
        opt_out(choice)
        _end(mail, State.FILED, campaign=choice.campaign)
        return
    is_probes_bounce = reading.kind == "bounce" and arrival.answered and arrival.answered.kind == PROBE
    if (is_own and is_probe(mail)) or is_probes_bounce:
        _end(mail, State.FILED)  # if it were refused, the operator would see it under Held mail
        return
    if reading.reaction and not mail.vouched and reactions.is_from_player_or_referee(arrival):
        reactions.note_reaction(arrival)
        _end(mail, State.FILED)
        return
    checks = from_applicants.CHECKS if arrival.joining else CHECKS
    for check in () if mail.vouched else checks:
        if stop := check(arrival):
            _stop(mail, stop, check.__name__, robot=bool(reading.robot_doubt))
            return
    if arrival.joining:
        from_applicants.file_application(arrival)
    else:
        (file_referees_mail if arrival.token.is_referees else file_players_mail)(arrival)
    _end(mail, State.FILED)


def _duplicate_key(arrival: Arrival) -> str:
    """Hash the mail's ID, sender, destination and content. Other headers differ between deliveries."""
    mail, reading = arrival.mail, arrival.reading
    identity = mail.message_id or (reading.headers.date, mail.subject)
    destinations = sorted((token.character_id, token.part_id or 0) for token in arrival.tokens)
    joining = arrival.joining and arrival.joining.campaign_id
    compared = (identity, mail.sender, joining or destinations, reading.fingerprint)
    return hashlib.sha256(repr(compared).encode()).hexdigest()


def _stop(mail: IncomingMail, stop: Stop, name: str, *, robot: bool) -> None:
    _end(mail, stop.state, reason=stop.reason, stopped_by=name)
    # Strangers and robots are never answered (RFC 3834).
    if stop.is_receipt and mail.token:
        to_players.receipt(mail.token.character, mail, [stop.tell_sender])
    elif stop.tell_sender and not robot and campaigns_of_sender(mail.sender):
        to_anyone.not_filed(mail, stop.tell_sender)
    if mail.campaign and stop.state != REFUSED:
        # Tell the referees only of a sender's first mail under Held mail.
        others = mail.campaign.incoming.filter(state=stop.state, sender=mail.sender).exclude(pk=mail.pk)
        if not others.exists():
            news = f"A mail from {mail.sender or 'an unreadable address'} is held"
            lines = [f"{news}. {stop.reason}"]
            to_referees.notice(mail.campaign, news, lines, page=("held",), but=mail.sender, caused_by=mail)
