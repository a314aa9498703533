"""Writing, passing on and reading letters between characters."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.actions import lock_as_player
from characters.models import Character
from timelines.actions.binding import TooEarly, bind, check_cast
from timelines.checker import present
from timelines.models import History, Letter, Span, Tie
from traveller.durations import format_duration
from traveller.errors import Refusal
from traveller.names import clean_name


@transaction.atomic
def write_letter(
    sender: Character, addressed_to: str, text: str, *, when: datetime | None = None, by: Person
) -> Letter:
    """Record a letter. It leaves at the sender's present, however long the referee takes to pass it on."""
    lock_as_player(sender, by)
    if not text.strip():
        raise Refusal("The letter is empty. Write it on the lines below /letter.")
    return Letter.objects.create(
        campaign_id=sender.campaign_id,
        sent=present(sender),
        addressed_to=clean_name(addressed_to, what="The name of whom the letter is for"),
        text=text.strip(),
        written_at=when or timezone.now(),
        order=History.advance(sender.campaign_id),
    )


def _lock_unread(letter: Letter, by: Person) -> None:
    lock_as_referee(letter.campaign, by)
    if letter.readings.exists():
        raise Refusal("This letter has been read, so its journey is part of the past.")
    History.advance(letter.campaign_id)


@transaction.atomic
def pass_on_letter(letter: Letter, recipient: Character, transit: int, *, text: str = "", by: Person) -> None:
    _lock_unread(letter, by)
    if recipient.campaign_id != letter.campaign_id:
        raise Refusal("A letter stays within its campaign.")
    if recipient.pk == letter.sent.character_id:
        raise Refusal(f"{recipient} wrote this letter. Pass it on to somebody else, or set it aside.")
    letter.recipient, letter.transit, letter.set_aside = recipient, transit, False
    letter.text = text.strip() or letter.text
    letter.save(update_fields=["recipient", "transit", "set_aside", "text"])


@transaction.atomic
def set_letter_aside(letter: Letter, *, by: Person) -> None:
    """Mark a letter as reaching no character, as when it is to an NPC or is lost. Its text is kept."""
    _lock_unread(letter, by)
    letter.recipient, letter.transit, letter.set_aside = None, None, True
    letter.save(update_fields=["recipient", "transit", "set_aside"])


def reading_of(letter: Letter, at: Span) -> Tie:
    """Return the unsaved tie that reading the letter at the end of this span would add."""
    if letter.transit is None:
        raise Refusal("This letter has not been passed on.")
    return Tie(
        campaign_id=letter.campaign_id,
        kind=Tie.Kind.LETTER,
        source=letter.sent,
        target=at,
        gap=letter.transit,
        letter=letter,
    )


@transaction.atomic
def read_letter(letter: Letter, reader: Character, *, by: Person) -> Tie:
    lock_as_referee(letter.campaign, by)
    check_cast(letter.campaign_id, reader)
    letter.refresh_from_db()
    if letter.recipient_id not in (None, reader.pk):
        raise Refusal(f"This letter was passed on to {letter.recipient}, not to {reader}.")
    if letter.is_held:
        sender = letter.sent.character
        raise Refusal(
            f"{sender}’s letter was written after a reply that you withdrew. It leaves once {sender} has "
            "had a new one."
        )
    try:
        return bind(reading_of(letter, present(reader)))
    except TooEarly as early:
        raise Refusal(
            f"{letter.sent.character}’s letter cannot have reached {reader} yet. "
            f"It needs {format_duration(early.shortfall.seconds)} more."
        ) from None
