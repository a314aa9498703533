"""What a referee is told about a reply that was, or was not, sent."""

from collections.abc import Sequence

from characters.sheets import sheet_of
from mailturns.models import Draft, IncomingMail
from mailturns.outbox import to_referees
from mailturns.outbox.outcomes import Fate
from mailturns.outbox.size import extent
from timelines.accounts import whereabouts
from timelines.models import Span
from timelines.outlook import Closing
from timelines.rendezvous import due_for
from traveller.calendar import format_date
from traveller.durations import format_duration
from traveller.figures import counted
from traveller.rules.ships.upkeep import periods_due

MOST_CLOSINGS = 5


def clock_lines(spans: Sequence[Span], passed: int | None) -> list[str]:
    """Where the clocks stand after a reply, and any planned meeting that it has made due.

    `passed` is None if the reply gave no time.
    """
    lines = [f"{span.character} is now {whereabouts(span)} on {format_date(span.date)}." for span in spans]
    if passed is not None:
        lines.append(f"Time passed: {format_duration(passed)}.")
    else:
        lines.append("Your reply gave no time, so the clock has not moved.")
    due = due_for([span.character for span in spans])
    return lines + [f"A planned meeting is due. {plan.words}" for plan in due]


def confirm_reply(
    draft: Draft, spans: Sequence[Span], passed: int, closings: Sequence[Closing], far: Sequence[str]
) -> None:
    lines = [
        _sent_to(draft),
        *clock_lines(spans, passed if draft.is_timed else None),
        f"The story sent: {extent(draft.prose)}",
        *(f"Changes to {one.character}’s sheet:\n{one.text}" for one in draft.adjustments.all()),
        *_accounts(draft),
        *far,
    ]
    for span in spans:
        if due := periods_due(sheet_of(span.character), span.ends):
            lines.append(
                f"{span.character} owes upkeep for {counted(due, 'four-week period')}. The desk proposes it "
                "with your next reply. By mail, “/upkeep” on a line of its own charges it."
            )
    if not draft.is_timed:
        lines.append(
            "Next time, put a line such as “/time 2 weeks” above any /note. The desk can amend this one."
        )
    lines += map(str, closings[:MOST_CLOSINGS])
    if len(closings) > MOST_CLOSINGS:
        lines.append(f"It closes off {len(closings) - MOST_CLOSINGS} more possible meetings.")
    # Not automatic: each is earned by a token that works once, so the cap need not hide one.
    to_referees.notice(
        draft.turn.campaign,
        f"Sent: {draft.turn.names}",
        lines,
        page=("character", spans[0].character_id),
        to=[draft.author],
        answering=draft.mail,
        automatic=False,
    )


def _sent_to(draft: Draft) -> str:
    unplayed = [character.name for character in draft.turn.characters if character.player_id is None]
    if unplayed:
        return f"Your reply to {draft.turn.names} is recorded. {Fate.NO_PLAYER.of(unplayed)}"
    return f"Your reply to {draft.turn.names} is sent."


def explain_unsent(draft: Draft, reasons: Sequence[str], *, caused_by: IncomingMail | None = None) -> None:
    advice = "It is kept as a draft, which you can mend and send at the desk."
    if draft.mail:
        advice += " Or answer the newest copy of the turn afresh."
        if draft.mail.workings.exists():
            advice += (
                " The rolls stand: the same lines in that answer give the same results, and are then sent."
            )
    to_referees.notice(
        draft.turn.campaign,
        f"Not sent: {draft.turn.names}",
        [f"Your reply to {draft.turn.names} was not sent.", *reasons, *_accounts(draft), advice],
        page=("reply", draft.turn.characters[0].pk),
        to=[draft.author],
        answering=draft.mail,
        caused_by=caused_by,
        automatic=not _is_first_try(draft),
    )


def _accounts(draft: Draft) -> list[str]:
    """Return the results of the rules that the referee's mail ran."""
    workings = draft.mail.workings.all() if draft.mail else []
    return [f"{one.title}{', in secret' if one.secret else ''}: {one.referees_account}" for one in workings]


def _is_first_try(draft: Draft) -> bool:
    """Whether this is the first answer to its copy. Its failure is reported even past the hourly cap."""
    if draft.mail is None:
        return True
    return not IncomingMail.objects.filter(
        campaign=draft.turn.campaign_id, token=draft.mail.token, pk__lt=draft.mail.pk
    ).exists()
