"""Writes the record of what each player was sent. `mailturns.story` and the search read it."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Max, Q, QuerySet, Subquery

from characters.models import Character
from mailturns.addresses import without_tokens
from mailturns.models import Attachment, Message, OutgoingMail, Part, Question, Reply, Told
from mailturns.models.told import WITH_REPLY
from mailturns.story import Passage, passage, story_parts
from timelines.visible import OwnStep
from traveller.calendar import story_date
from traveller.wording import paragraphs

State = OutgoingMail.State
Rows = Sequence[tuple[str, str]]

_ABOUT_ADDRESSES = "It is about the game's or the player's address."
# The kinds of mail that reach a player and are no part of the story, and why. Any other kind is recorded.
NOT_STORY = {
    "receipt": "It repeats the player's words, and answers commands with what they may look up at any time.",
    "nudge": "It repeats the last reply.",
    "reworded": "It repeats a reply, whose corrected words are in the story.",
    "story": "It is the book itself.",
    "application": "It comes before there is a character. The application's own page keeps it.",
    "deleted": "Its character, and so the story, is gone.",
    "farewell": "Its reader has left the game.",
    "not_filed": "It is about a mail that never joined the story.",
    "signin": "It holds a secret link, and belongs to no character.",
    **dict.fromkeys(("address_code", "moved", "new_address"), _ABOUT_ADDRESSES),
}
# Each of these has a function of its own below, since only some of its mail's words are kept.
_KEPT_IN_PART = ("reply", "answer", "message", "talk", "welcome")


def _keep(character: Character, kind: str, text: str = "", **fields: Any) -> Told:
    turn = character.parts.aggregate(last=Max("number"))["last"] or 0
    return character.told.create(turn=turn, kind=kind, text=without_tokens(text), **fields)


def _on_a_line(words: Iterable[str]) -> str:
    return " · ".join(filter(None, words))


def _status(step: OwnStep, sheet: Rows) -> str:
    rows = (f"{name}: {words}" if name else words for name, words in sheet)
    return _on_a_line([step.place, story_date(step.date), *rows])


def is_kept_whole(kind: str) -> bool:
    """Whether a mail of this kind is recorded by `keep_notice`."""
    return kind not in NOT_STORY and kind not in _KEPT_IN_PART


def keep_notice(character: Character, kind: str, body: str, step: OwnStep, sheet: Rows) -> Told:
    return _keep(character, kind, body, status=_status(step, sheet))


def notices_for_reply(character: Character, turn: int | None = None) -> QuerySet[Told]:
    """Return the notices that go in the reply to this turn or, with no turn, to the open one."""
    open_turn = Subquery(character.parts.filter(is_open=True).values("number")[:1])
    return character.told.filter(kind=WITH_REPLY, turn=open_turn if turn is None else turn)


def keep_welcome(character: Character, word: str, step: OwnStep, sheet: Rows, greeting: str = "") -> None:
    """Keep the referee's own words, and where the story begins. A repeated welcome adds nothing."""
    is_first = not character.told.filter(kind="welcome").exists()
    if word or is_first:
        _keep(
            character, "welcome", paragraphs(greeting if is_first else "", word), status=_status(step, sheet)
        )


def keep_answer(question: Question) -> None:
    _keep(question.character, "answer", question.answer, question=question)


def keep_message(character: Character, message: Message) -> None:
    """Record the message for each of this player's characters, though the player gets one mail."""
    for theirs in message.characters.filter(player=character.player_id or 0).order_by("id"):
        _keep(theirs, "message", message=message)


def keep_reply(part: Part, told: Passage) -> None:
    """Record a reply once, however often it is mailed. With no player, it is kept for the next one."""
    if part.is_past:
        return  # recorded when it was brought in
    assert part.span
    # A place is kept only on arrival, or a search for it would find every turn of the stay.
    news = ["" if part.span.stays else part.span.place, told.changed, *(item.heading for item in told.heard)]
    news += [file.name for file in told.files]
    fields = {"character": part.character, "turn": part.number, "kind": "reply", "status": _on_a_line(news)}
    Told.objects.get_or_create(part=part, defaults=fields)


def keep_past_reply(part: Part, reply: Reply, files: Iterable[Attachment]) -> None:
    """Record a reply that was sent before the game came to Xboat."""
    status = _on_a_line(file.name for file in files)
    fields = {"character_id": part.character_id, "turn": part.number, "sent_at": reply.sent_at}
    Told.objects.create(part=part, kind="reply", status=status, **fields)


def note_withdrawal(reply: Reply) -> None:
    """Keep what a mailed reply told, or delete the record of an unsent one. Call it before the undoing."""
    for told in Told.objects.filter(part__turn=reply.turn_id).select_related("character"):
        if _may_have_left(told):
            # The ties to these letters and news go with the reply.
            heard = passage(story_parts(told.character).get(told=told)).heard
            told.text = "\n\n".join(item.text for item in heard)
            told.save(update_fields=["text"])
        else:
            told.delete()


def may_have_read(part: Part) -> bool:
    """Whether the reply to this part may have reached its player."""
    told = Told.objects.filter(part=part).first()
    return part.is_past or (told is not None and _may_have_left(told))


def _may_have_left(told: Told) -> bool:
    # What /resend writes names no turn.
    of_reply = Q(part=told.part_id) | Q(part=None, queued_at__gte=told.sent_at)
    mails = OutgoingMail.objects.filter(of_reply, character=told.character, kind="reply")
    if not mails.exists():
        return told.character.player_id is not None  # an imported game has no mail log
    gone = Q(state__in=(State.SENT, State.PRACTICE, State.RESTORED)) | Q(claimed=True)
    return mails.filter(gone | Q(sent_at__isnull=False)).exists()
