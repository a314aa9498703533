"""Each kind of mail that a player gets. A character's mail is one thread, and a reply to any takes a turn."""

from typing import Any

from django.conf import settings
from django.db.models import OuterRef, QuerySet, Subquery

from campaign.prepared import Prepared
from characters.models import Character
from characters.sheets import own_sheet
from mailturns import record
from mailturns.links import page_url
from mailturns.models import IncomingMail, Message, OptOut, OutgoingMail, Part, Question, Token
from mailturns.outbox.outcomes import Fate, note_fate
from mailturns.outbox.queueing import drop_overdue, lane_of, queue_mail, render_text
from mailturns.outbox.welcome_back import Veteran
from mailturns.rules.sheets import status_rows
from mailturns.setup import mail_setup
from mailturns.story import last_reply, passage, status_of, story_parts
from timelines.models import Amendment, Wish
from traveller.durations import format_duration


def _tokens(character: int, player: int) -> QuerySet[Token]:
    return Token.objects.filter(character=character, person=player, part=None, revoked_at=None)


@Prepared
def _thread(character: int, player: int) -> QuerySet[Token, Any]:
    """The player's token, and the Message-IDs of its first mail and of its last reply."""
    mails = OutgoingMail.objects.filter(token=OuterRef("pk")).values("message_id")
    ends = Subquery(mails.order_by("id")[:1]), Subquery(mails.filter(kind="reply").order_by("-id")[:1])
    return _tokens(character, player).values_list("pk", *ends)


def player_token(character: Character) -> Token:
    """The campaign must be locked, and the character must have a player."""
    assert character.player
    found = _tokens(character.pk, character.player.pk).first()
    return found or character.tokens.create(person=character.player)


def _write(
    character: Character,
    kind: str,
    context: dict[str, Any],
    *,
    answering: IncomingMail | None = None,
    automatic: bool = False,
    **links: Any,
) -> OutgoingMail | None:
    if character.player is None:
        note_fate(kind, Fate.NO_PLAYER, character.name)
        return None
    thread = _thread.first(character.pk, character.player.pk)
    token_id, first, newest_reply = thread or (player_token(character).pk, None, None)
    references = [first, newest_reply, answering.message_id if answering else ""]
    invitation = f"Reply to this mail to write for {character}."
    frame: dict[str, Any] = {
        "status": status_of(character),
        "why_no_turns": character.why_no_turns,
        "footer": f"{character.why_no_turns or invitation} For more, send /help.",
        "link": page_url("story", character.pk) if settings.XBOAT_URL else "",
        "link_text": "Your story so far",
    }
    context = frame | context
    if record.is_kept_whole(kind):
        body = render_text(kind, context | {"campaign": character.campaign})
        record.keep_notice(character, kind, body, context["status"], context.get("sheet", ()))
    return queue_mail(
        kind,
        context,
        to=character.player.email,
        # A welcome may be the first mail that its player sees, after others that stayed in practice.
        subject=f"{'Re: ' if first and kind != 'welcome' else ''}[{character.campaign}] {character}",
        automatic=automatic,
        references=filter(None, references),
        campaign=character.campaign,
        character=character,
        token_id=token_id,
        answers=answering,
        **links,
    )


def welcome(character: Character, word: str = "") -> OutgoingMail | None:
    sheet = status_rows(own_sheet(character))
    record.keep_welcome(character, word, status_of(character), sheet)
    return _write(character, "welcome", {"sheet": sheet, "word": word, "veteran": Veteran.of(character)})


def receipt(character: Character, mail: IncomingMail, lines: list[str]) -> None:
    """Confirm a player's mail. Overdue receipts that have not left are merged into this one."""
    assert character.player
    lane = lane_of(character, character.player.email)
    overdue = drop_overdue(lane, "receipt", lambda token: token.revoked_at is None)
    # A receipt repeats the player's words, and a quote of it must hold no dice that could be rolled.
    lines = [line.replace("[[", "[").replace("]]", "]") for line in lines]
    lines = list(dict.fromkeys([*(line for older in overdue for line in older.lines), *lines]))
    _write(character, "receipt", {"lines": lines}, answering=mail, automatic=True, lines=lines)


def reply(part: Part) -> OutgoingMail | None:
    last = part.standing().exclude(mail=None).last()
    return _tell_turn(part, answering=last.mail if last else None, part=part)


def reply_again(part: Part) -> OutgoingMail | None:
    """Resend a reply under a new Message-ID, since a mailbox that holds the first would drop a repeat."""
    return _tell_turn(part, automatic=True)


def _tell_turn(answered: Part, **options: Any) -> OutgoingMail | None:
    told = passage(story_parts(answered.character).get(pk=answered.pk))
    record.keep_reply(answered, told)
    sheet = status_rows(own_sheet(answered.character), told.changed)
    context = {"passage": told, "status": told.step or status_of(answered.character), "sheet": sheet}
    return _write(answered.character, "reply", context, files=told.files, **options)


def answer(question: Question) -> None:
    record.keep_answer(question)
    _write(question.character, "answer", {"question": question.text, "answer": question.answer})


def message(character: Character, sent: Message) -> None:
    holding = (
        "From the referee, with your turn still to come:" if character.is_active else "From the referee:"
    )
    heading = "To all players, from the referee:" if sent.is_announcement else holding
    record.keep_message(character, sent)
    _write(character, "message", {"heading": heading, "text": sent.text})


def nudge(character: Character) -> None:
    last = last_reply(character)
    opt_out = OptOut.objects.get_or_create(
        campaign=character.campaign, person=character.player, character=character
    )[0]
    _write(character, "nudge", {"last": last and passage(last)}, automatic=True, opt_out=opt_out)


def story(character: Character) -> OutgoingMail | None:
    """Mail the story as an e-book, which is made when the mail is sent, outside the campaign's lock."""
    return _write(character, "story", {}, automatic=True)


def state(character: Character) -> None:
    _write(character, "state", {"state": character.state})


def new_address(character: Character) -> None:
    _write(character, "new_address", {})


def moved(character: Character) -> None:
    """Tell the player that replies to earlier mail may no longer reach the game."""
    _write(character, "moved", {"address": mail_setup().address})


def offer(wish: Wish) -> None:
    _write(wish.character, "offer", {"whom": wish.known_as}, wish=wish)


def no_meeting(character: Character, whom: str) -> None:
    """Say that there is no meeting, in the same words whether the other declined or does not exist."""
    _write(character, "no_meeting", {"whom": whom})


def met(character: Character, other: Character, *, waited: int, together: bool) -> None:
    _write(character, "met", {"other": other.name, "waited": waited, "together": together})


def waited(character: Character, seconds: int) -> None:
    _write(character, "waited", {"waited": seconds})


def company(character: Character, names: list[str]) -> None:
    _write(character, "company", {"names": names})


def correction(amendment: Amendment, turn_number: int | None, message: str) -> None:
    context = {
        "turn_number": turn_number,
        "message": message.strip(),
        **{key: getattr(amendment, key) for key in ("old_length", "old_place", "new_length", "new_place")},
        "is_start": amendment.number == 0,
        "sheet": status_rows(own_sheet(amendment.character)),
    }
    _write(amendment.character, "correction", context)


def meeting_undone(character: Character, other: Character, *, waited: int, parted: bool) -> None:
    words = f"The meeting with {other} is undone: please take it as never having happened."
    if waited:
        words += f" So is the wait of {format_duration(waited)} before it."
    if parted:
        words += f" {character} goes on alone."
    _write(character, "undone", {"words": words})


def mail_removed(part: Part) -> None:
    words = f"A mail that was filed in turn {part.number} has been taken out of it, and will get no answer."
    _write(part.character, "undone", {"words": words})


def mail_restored(part: Part) -> None:
    words = f"A mail that had been set aside is now part of turn {part.number}. /recap shows how it stands."
    _write(part.character, "undone", {"words": words})
