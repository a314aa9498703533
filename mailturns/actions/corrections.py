"""Amending a span or withdrawing a reply, and telling the players."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from mailturns.actions import consequences
from mailturns.actions.deadlines import move_deadlines
from mailturns.actions.drafts import save_draft
from mailturns.actions.turns import await_referee, copy_afresh, open_part
from mailturns.addresses import refuse_tokens_in
from mailturns.models import OutgoingMail, Part, Reply, RuleRequest, Turn
from mailturns.outbox import to_players
from mailturns.outbox.queueing import cancel_unsent
from mailturns.record import note_withdrawal
from mailturns.text_limit import refuse_long_text
from mailturns.writing import Writing
from timelines.actions import corrections
from timelines.actions.corrections import Correction
from timelines.models import Span
from traveller.places import Place


def _turn_numbers(span: Span) -> dict[int, int]:
    parts = Part.objects.filter(span__in=corrections.spans_together(span))
    return dict(parts.values_list("character", "number"))


def _mark_corrected(span: Span) -> list[Turn]:
    """Change the stamp of the open turns that follow the span, so that no reply to one leaves unchecked."""
    cast = [one.character_id for one in corrections.spans_together(span)]
    turns = Turn.objects.filter(pk__in=Part.objects.filter(character__in=cast, is_open=True).values("turn"))
    turns.update(corrections=F("corrections") + 1)
    return list(turns)


def _check_message(message: str) -> None:
    refuse_long_text("The word to the player", message)
    refuse_tokens_in(message, "The word to the player")


def _tell(
    correction: Correction, numbers: dict[int, int], message: str, untold: tuple[Character, ...] = ()
) -> None:
    for amendment in correction.amendments:
        if amendment.character not in untold:
            to_players.correction(amendment, numbers.get(amendment.character_id), message)


@transaction.atomic
def amend(
    span: Span, *, length: int | None = None, place: Place | None = None, message: str = "", by: Person
) -> Correction:
    _check_message(message)
    correction = corrections.amend_span(span, length=length, place=place, by=by)
    for amendment in correction.amendments:
        move_deadlines(amendment, by=by)
    _tell(correction, _turn_numbers(span), message)
    for turn in _mark_corrected(span):
        copy_afresh(turn)
    return correction


@transaction.atomic
def withdraw(span: Span, *, message: str = "", untold: tuple[Character, ...] = (), by: Person) -> Correction:
    """Undo a last span. Its reply returns as a draft, and the submissions that it answered wait again.

    The players of `untold` get no correction, since the caller writes to them.
    """
    _check_message(message)
    lock_as_referee(span.character.campaign, by)
    span, numbers = corrections.spans_together(span)[0], _turn_numbers(span)
    reply = Reply.objects.filter(turn__parts__span=span).first()
    turns = _mark_corrected(span)
    correction = _withdraw_reply(reply, span, by) if reply else _withdraw_span(span, by)
    for turn in turns:
        copy_afresh(turn)
    _tell(correction, numbers, message, untold)
    return correction


def _withdraw_span(span: Span, by: Person, **enclosed: Any) -> Correction:
    for one in corrections.spans_together(span):
        if one.number:
            # What the referee changed on the sheet's page since is dated a span earlier.
            one.entries.update(span=one.character.spans.get(number=one.number - 1))
    return corrections.withdraw_span(span, by=by, **enclosed)


def _withdraw_reply(reply: Reply, span: Span, by: Person) -> Correction:
    way = list(span.character.spans.filter(leg__part__span=span).order_by("number"))
    # Those who have parted since get a draft each.
    turns = dict.fromkeys(open_part(character).turn for character in reply.turn.characters)
    writings = {turn: consequences.as_writing(reply, turn.characters) for turn in turns}
    note_withdrawal(reply)
    consequences.undo(reply, by=by)
    brought = {name: list(getattr(reply, name).all()) for name in ("ties", "appearances", "events")}
    last = _withdraw_span(span, by, **brought)
    first = [last, *(_withdraw_span(leg, by) for leg in reversed(way))][-1]
    _reopen(reply, writings, by)
    presents = [(old, new) for (old, _), (_, new) in zip(last.presents, first.presents, strict=True)]
    return replace(last, presents=presents)


def _reopen(reply: Reply, writings: dict[Turn, Writing], by: Person) -> None:
    reply.withdrawn_at = timezone.now()
    reply.save(update_fields=["withdrawn_at"])
    cancel_unsent(OutgoingMail.objects.filter(part__turn=reply.turn))
    for answered in reply.turn.parts.all():
        part, first = open_part(answered.character), answered.standing().first()
        answered.submissions.update(part=part)
        answered.entries.update(part=part)
        await_referee(part.turn, first.received_at if first else None)
    for turn, writing in writings.items():
        draft = save_draft(turn.characters[0], writing, stamp=turn.stamp(), by=by)
        RuleRequest.stored.filter(reply=reply, character__in=turn.characters).update(reply=None, draft=draft)
        if len(writings) > 1:
            draft.warning = f"This was written for {reply.turn.names} together. Each now has a draft of it."
            draft.save(update_fields=["warning"])
