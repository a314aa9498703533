"""What a referee is told about a reply that was, or was not, sent."""

from collections.abc import Iterator, Sequence

from campaign.access import refereeships
from campaign.maps.atlases import atlas_of
from characters.sheets import sheet_of
from mailturns.models import Draft, IncomingMail, Reply, Token
from mailturns.outbox import to_referees
from mailturns.outbox.at_hand import EVENTS, event_lines, event_words
from mailturns.outbox.outcomes import Fate
from mailturns.outbox.size import extent
from mailturns.rules.events import why_off_the_map
from timelines.accounts import describe_moment, whereabouts
from timelines.models import News, Span
from timelines.outlook import Closing
from timelines.rendezvous import due_for
from traveller.calendar import format_date
from traveller.durations import format_duration
from traveller.figures import counted
from traveller.readout import in_place_of_lines
from traveller.rules.ships.upkeep import periods_due
from traveller.summaries import unmarked

MOST_CLOSINGS = 5
KEPT = "It is kept as a draft, which you can correct and send on the reply page."
TRY_AGAIN = "Or reply to this mail with your whole answer, corrected. That counts as a second try."
ANSWER_THE_NEWEST = "Or read the newest copy of the turn, and answer that."


def clock_lines(spans: Sequence[Span], passed: int | None) -> list[str]:
    """Where the clocks stand after a reply, and any planned meeting that it has made due.

    `passed` is None if the reply gave no time.
    """
    lines = [f"{span.character} is now {whereabouts(span)} on {format_date(span.date)}." for span in spans]
    if passed is not None:
        lines.append(f"Time passed: {format_duration(passed)}.")
    else:
        lines.append("Your reply gave no time, so no game time has passed.")
    due = due_for([span.character for span in spans])
    return lines + [f"A planned meeting is due. {plan.words}" for plan in due]


def confirm_reply(
    draft: Draft, spans: Sequence[Span], passed: int, closings: Sequence[Closing], far: Sequence[str]
) -> None:
    lines = [
        _sent_to(draft),
        *clock_lines(spans, passed if draft.is_timed else None),
        f"The story sent: {extent(draft.prose)}",
        *(
            "\n".join([f"Changes to {one.character}’s sheet:", *(in_place_of_lines(one.text) or [one.text])])
            for one in draft.adjustments.all()
        ),
        *_accounts(draft),
        *far,
        *_events(draft, spans),
    ]
    for span in spans:
        if due := periods_due(sheet_of(span.character), span.ends):
            lines.append(
                f"{span.character} owes upkeep for {counted(due, 'four-week period')}. The reply page "
                "offers to charge it. By mail, “/upkeep” on a line of its own charges it."
            )
    if not draft.is_timed:
        lines.append(
            "Next time, put a line such as “/time 2 weeks” above any /note. Amend this one on the site."
        )
    lines += map(str, closings[:MOST_CLOSINGS])
    if len(closings) > MOST_CLOSINGS:
        lines.append(f"It rules out {len(closings) - MOST_CLOSINGS} more possible meetings.")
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


def _events(draft: Draft, spans: Sequence[Span]) -> Iterator[str]:
    """Say which events the reply set and told, and how those stand that are where it ends."""
    set_ahead = Reply.objects.filter(turn=draft.turn).values("events")
    for news in News.objects.filter(pk__in=set_ahead).order_by("id"):
        yield f"Set in secret at {news.place}, on {describe_moment(news)}: {event_words(news)}"
        if typo := why_off_the_map(atlas_of(news.campaign_id), news.place):
            yield typo
    yield from (f"Told: {event_words(news)}" for news in draft.news.all())
    if lines := event_lines(spans):
        yield "\n- ".join([EVENTS, *lines])


def _sent_to(draft: Draft) -> str:
    unplayed = [character.name for character in draft.turn.characters if character.player_id is None]
    if unplayed:
        return f"Your reply to {draft.turn.names} is recorded. {Fate.NO_PLAYER.of(unplayed)}"
    return f"Your reply to {draft.turn.names} is sent."


def explain_unsent(
    draft: Draft, reasons: Sequence[str], *, caused_by: IncomingMail | None = None, is_stale: bool = False
) -> None:
    """Tell the author why. With `is_stale` the turn is about to change, so no second try can be sent."""
    turn = draft.turn
    lines = [f"Your reply to {turn.names} was not sent.", *reasons, *_accounts(draft), KEPT]
    if not (token := _token_for_second_try(draft)):
        subject, page = f"Not sent: {turn.names}", ("reply", turn.characters[0].pk)
        to_referees.notice(turn.campaign, subject, lines, page=page, to=[draft.author], automatic=False)
        return
    can_be_sent = not (is_stale or token.used_at) and token.stamp == turn.stamp()
    lines.append(TRY_AGAIN if can_be_sent else ANSWER_THE_NEWEST)
    if draft.mail and draft.mail.workings.exists():
        lines.append(
            "The rolls are kept: the same lines in that answer give the same results, and are then sent."
        )
    to_referees.not_sent(
        turn,
        token,
        lines,
        can_be_sent=can_be_sent,
        answering=draft.mail,
        caused_by=caused_by or draft.mail,
        automatic=not _is_first_try(draft),
    )


def _token_for_second_try(draft: Draft) -> Token | None:
    """Return a token for the turn as the draft's author saw it, or None if they are no longer a referee."""
    if all(one.person_id != draft.author_id for one in refereeships(draft.turn.campaign_id)):
        return None
    answered = draft.mail.token_id if draft.mail else None
    if used := Token.objects.filter(pk=answered or 0, person=draft.author, revoked_at=None).first():
        return used
    part = draft.turn.parts.all()[0]
    return Token.objects.create(person=draft.author, character=part.character, part=part, stamp=draft.stamp)


def _accounts(draft: Draft) -> list[str]:
    """Return the results of the rules that the referee's mail ran."""
    workings = draft.mail.workings.all() if draft.mail else []
    return [
        f"{one.title}{', in secret' if one.secret else ''}: {unmarked(one.referees_account)}"
        for one in workings
    ]


def _is_first_try(draft: Draft) -> bool:
    """Whether this is the first answer to its copy. Its failure is reported even past the hourly cap."""
    if draft.mail is None:
        return True
    return not IncomingMail.objects.filter(
        campaign=draft.turn.campaign_id, token=draft.mail.token, pk__lt=draft.mail.pk
    ).exists()
