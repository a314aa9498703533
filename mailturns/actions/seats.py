"""A player's wishes about how they play, and their questions outside the story."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from campaign.access import lock_as_referee
from campaign.models import Person
from campaign.prepared import Prepared
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.addresses import refuse_tokens_in
from mailturns.erasing import is_anothers
from mailturns.models import KnownSender, Question, Seat
from mailturns.outbox import to_anyone, to_players, to_referees
from traveller.errors import Refusal


@Prepared
def _seat(character: int) -> QuerySet[Seat]:
    return Seat.objects.filter(character=character)


def seat_of(character: Character) -> Seat:
    return _seat.first(character.pk) or Seat.objects.get_or_create(character=character)[0]


@transaction.atomic
def change_seat(character: Character, *, by: Person, **wishes: Any) -> None:
    lock_as_player(character, by)
    if "wants_receipts" in wishes:
        wishes["has_chosen_receipts"] = True
    Seat.objects.update_or_create(character=character, defaults=wishes)


def set_away(character: Character, away: bool, note: str = "", *, by: Person) -> None:
    now = timezone.now()
    change_seat(
        character, away_since=now if away else None, away_note=note if away else "", heard_at=now, by=by
    )


@transaction.atomic
def agree_pace(character: Character, days: int | None, *, by: Person) -> None:
    lock_as_referee(character.campaign, by)
    Seat.objects.update_or_create(character=character, defaults={"pace_days": days})


@transaction.atomic
def remember_address(character: Character, address: str, *, by: Person) -> None:
    """Let the player write from this address, and mail it a code with which they can prove it theirs.

    Mail from it still needs their reply address, so naming someone else's gains nothing.
    """
    lock_as_player(character, by)
    campaign, claimed = character.campaign, {"trust": KnownSender.Trust.CLAIMED}
    if address == by.email:
        return
    known = KnownSender.objects.get_or_create(
        campaign=campaign, person=by, address=address, defaults=claimed
    )[0]
    # The player is not told of this exception, which would show them who else is in the game.
    if not known.is_proved and not is_anothers(address, by, campaign):
        to_anyone.address_code(character, known)


@transaction.atomic
def prove_address(character: Character, address: str, code: str, *, by: Person) -> None:
    lock_as_player(character, by)
    known = KnownSender.objects.filter(campaign=character.campaign, person=by, address=address).first()
    typed = "".join(filter(str.isalnum, code)).lower()
    if known is None or not constant_time_compare(typed, known.code.replace("-", "")):
        raise Refusal(f"That is not the code that was mailed to {address}.")
    known.trust = KnownSender.Trust.PROVED
    known.save(update_fields=["trust"])


@transaction.atomic
def forget_address(character: Character, address: str, *, by: Person) -> None:
    lock_as_player(character, by)
    KnownSender.objects.filter(campaign=character.campaign, person=by, address=address).delete()


@transaction.atomic
def ask_question(
    character: Character, text: str, *, when: datetime, is_in_copy: bool = False, by: Person
) -> Question:
    """Record a question, and mail the referees, unless a copy of the turn is about to show it whole."""
    lock_as_player(character, by)
    if not text.strip():
        raise Refusal("The question is empty. Write it after /ooc.")
    question = character.questions.create(text=text.strip(), asked_at=when)
    if not is_in_copy:
        tell_referees_of(question, "asks")
    return question


def tell_referees_of(question: Question, verb: str, *advice: str) -> None:
    news, page = f"{question.character}’s player {verb}, out of character", ("question", question.pk)
    to_referees.notice(question.character.campaign, news, [f"{news}:", question.text, *advice], page=page)


@transaction.atomic
def answer_question(question: Question, answer: str, *, by: Person) -> None:
    """Mail the answer to a question. A blank answer only takes it off the queue."""
    lock_as_referee(question.character.campaign, by)
    question.refresh_from_db()
    refuse_tokens_in(answer, "The answer")
    if question.settled_at:
        if question.answer != answer.strip():
            raise Refusal("This question has been dealt with already.")
        return
    question.answer, question.settled_at = answer.strip(), timezone.now()
    question.save()
    if question.answer:
        to_players.answer(question)


@transaction.atomic
def reopen_question(question: Question, *, by: Person) -> None:
    """Put one that got a blank answer back on the queue."""
    lock_as_referee(question.character.campaign, by)
    question.refresh_from_db()
    if question.answer:
        raise Refusal("This question has been answered, so it cannot be reopened.")
    question.settled_at = None
    question.save(update_fields=["settled_at"])
