"""Each kind of mail that a player gets. A character's mail is one thread, and a reply to any takes a turn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.db.models import OuterRef, Q, QuerySet, Subquery

from campaign.models import Campaign
from campaign.prepared import Prepared
from characters.models import Character
from characters.sheets import own_sheet
from mailturns import record
from mailturns.links import page_url
from mailturns.models import IncomingMail, Message, OptOut, OutgoingMail, Part, Question, Seat, Token, Told
from mailturns.models.told import WITH_REPLY
from mailturns.outbox import events
from mailturns.outbox.kinds import label_of
from mailturns.outbox.outcomes import Fate, note_fate
from mailturns.outbox.queueing import drop_overdue, is_plain, lane_of, queue_mail, render_text, rewrite_mail
from mailturns.outbox.welcome_back import Veteran
from mailturns.rules.deadlines import due_rows
from mailturns.rules.sheets import readable, rows_that_matter
from mailturns.setup import mail_setup
from mailturns.story import last_reply, passage, status_of, story_parts
from timelines.models import Amendment, Wish
from traveller.durations import rough_duration
from traveller.wording import paragraphs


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


def _frame(character: Character) -> dict[str, Any]:
    invitation = f"Reply to this mail to write for {character}."
    return {
        "campaign": character.campaign,
        "status": status_of(character),
        "why_no_turns": character.why_no_turns,
        "footer": f"{character.why_no_turns or invitation} For more, send /help.",
        "link": page_url("story", character.pk) if settings.XBOAT_URL else "",
        "link_text": "Your story so far",
    }


def _write(character: Character, kind: str, context: dict[str, Any], **options: Any) -> OutgoingMail | None:
    """Mail the player. `options` are those of `_queue`."""
    if character.player is None:
        note_fate(kind, Fate.NO_PLAYER, character.name)
        return None
    context = _frame(character) | context
    if is_plain(kind):
        notice = events.Notice(kind, render_text(kind, context), context.get("sheet", ()), options)
        return _notify(character, notice, context)
    if record.is_kept_whole(kind):
        record.keep_notice(character, kind, render_text(kind, context), context["status"], ())
    return _queue(character, kind, context, **options)


def _notify(character: Character, notice: events.Notice, frame: dict[str, Any]) -> OutgoingMail | None:
    """Queue one mail with this notice, and any that the same event has written to this player.

    It also takes along those that were waiting for a reply, so that the player reads them all in order.
    """
    earlier, waiting = events.written_to(character), waiting_for_reply(character)
    notices = [events.Notice("company", told.text, (), {}) for told in waiting]
    notices += [*(earlier.notices if earlier else []), notice]
    notices.sort(key=lambda one: one.kind != "receipt")
    # The e-book is attached by the mail's kind. Any other is named for its news, and not for its receipt.
    kind = min(
        notices, key=lambda one: (one.kind != "story", one.kind == "receipt", one.kind == "company")
    ).kind
    options = {name: value for one in notices for name, value in one.options.items()}
    options["automatic"] = all(one.options.get("automatic") for one in notices)
    sheet = next((one.sheet for one in reversed(notices) if one.sheet), ())
    context = frame | {"sheet": sheet, "label": label_of(kind)}
    if not (mail := _queue(character, kind, context, body=_words_of(notices), **options)):
        return None
    if earlier:
        earlier.delete()
    for one in waiting:
        one.delete()
    kept = [one for one in notices if record.is_kept_whole(one.kind)]
    told = (
        record.keep_notice(character, kept[0].kind, _words_of(kept), frame["status"], sheet) if kept else None
    )
    events.remember(events.Written(mail, notices, told))
    return mail


def waiting_for_reply(character: Character) -> list[Told]:
    """Return the notices that the player will get with the next reply, or with any notice before it."""
    is_few = character.campaign.receipts == Campaign.Receipts.FEW
    return list(record.notices_for_reply(character)) if is_few else []


def _tell_of_scene(character: Character, kind: str, context: dict[str, Any], *, awaits_reply: bool) -> None:
    """Mail news of a scene, or keep it for the reply if the player awaits one and gets few receipts."""
    if awaits_reply and _gets_few_receipts(character) and not events.written_to(character):
        status = status_of(character)
        record.keep_notice(character, WITH_REPLY, render_text(kind, context | {"status": status}), status, ())
        note_fate(kind, Fate.WITH_REPLY, character.name)
    else:
        _write(character, kind, context)


def _gets_few_receipts(character: Character) -> bool:
    campaign = character.campaign
    if character.player_id is None or campaign.receipts != Campaign.Receipts.FEW:
        return False
    return not (Seat.objects.filter(character=character).first() or Seat()).gets_every_receipt(campaign)


def _words_of(notices: list[events.Notice]) -> str:
    return paragraphs(*dict.fromkeys(one.words for one in notices))


def _queue(
    character: Character,
    kind: str,
    context: dict[str, Any],
    *,
    answering: IncomingMail | None = None,
    automatic: bool = False,
    **options: Any,
) -> OutgoingMail | None:
    """Queue a mail in the character's thread."""
    assert character.player
    thread = _thread.first(character.pk, character.player.pk)
    token_id, first, newest_reply = thread or (player_token(character).pk, None, None)
    references = [first, newest_reply, answering.message_id if answering else ""]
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
        **options,
    )


def welcome(character: Character, word: str = "") -> OutgoingMail | None:
    """Mail the campaign's welcome or, to a veteran, a recap. `word` is for this player alone."""
    sheet, veteran = rows_that_matter(own_sheet(character)), Veteran.of(character)
    greeting = "" if veteran else character.campaign.welcome
    record.keep_welcome(character, word, status_of(character), sheet, greeting)
    return _write(
        character, "welcome", {"sheet": sheet, "greeting": greeting, "word": word, "veteran": veteran}
    )


def _no_dice(line: str) -> str:
    """Return a line for a receipt. It repeats the player's words, and a quote of it must roll no dice."""
    return line.replace("[[", "[").replace("]]", "]")


def receipt(character: Character, mail: IncomingMail, lines: list[str]) -> None:
    """Confirm a player's mail. Overdue receipts that have not left are merged into this one."""
    assert character.player
    lane = lane_of(character, character.player.email)
    overdue = drop_overdue(lane, "receipt", lambda token: token.revoked_at is None)
    lines = list(dict.fromkeys([*(line for older in overdue for line in older.lines), *map(_no_dice, lines)]))
    _write(character, "receipt", {"lines": lines}, answering=mail, automatic=True, lines=lines)


def reply(part: Part) -> OutgoingMail | None:
    last = part.standing().exclude(mail=None).last()
    return _tell_turn(part, answering=last.mail if last else None, part=part)


def reply_again(part: Part) -> OutgoingMail | None:
    """Resend a reply under a new Message-ID, since a mailbox that holds the first would drop a repeat."""
    return _tell_turn(part, automatic=True)


def _reply_context(answered: Part) -> dict[str, Any]:
    loaded: Any = story_parts(answered.character).get(pk=answered.pk)
    told, effects = passage(loaded), list(readable(entry.change for entry in loaded.changed))
    sheet = due_rows(answered.character) + rows_that_matter(own_sheet(answered.character), effects)
    notices = [one.text for one in record.notices_for_reply(answered.character, answered.number)]
    status = told.step or status_of(answered.character)
    return {"passage": told, "notices": notices, "status": status, "sheet": sheet}


def _tell_turn(answered: Part, **options: Any) -> OutgoingMail | None:
    context = _reply_context(answered)
    record.keep_reply(answered, context["passage"])
    return _write(answered.character, "reply", context, files=context["passage"].files, **options)


def _reworded_context(answered: Part) -> dict[str, Any]:
    told = passage(story_parts(answered.character).get(pk=answered.pk))
    return {"told": replace(told, heard=[], small_print="")}


def reworded(answered: Part) -> None:
    """Mail a reply's corrected words."""
    _write(answered.character, "reworded", _reworded_context(answered), part=answered)


def rewrite_unsent(answered: Part) -> set[str]:
    """Give a reply's present words to the unsent mails that repeat it. Return their kinds."""
    character, turn = answered.character, answered.turn
    # A nudge, and what /resend writes, repeat whichever reply was then the last.
    repeats = Q(part=None, kind__in=("reply", "nudge"), queued_at__gte=turn.reply.sent_at)
    if later := story_parts(character).filter(number__gt=answered.number, turn__reply__isnull=False).first():
        repeats &= Q(queued_at__lt=later.turn.reply.sent_at)
    unsent = character.campaign.outgoing.filter(character=character, state__in=OutgoingMail.UNSENT)
    kinds = set()
    for mail in unsent.filter(repeats | Q(part=answered, kind__in=("reply", "reworded"))):
        if mail.kind == "nudge":
            context = _nudge_context(story_parts(character).get(pk=answered.pk), mail.automatic)
        else:
            context = _reply_context(answered) if mail.kind == "reply" else _reworded_context(answered)
        if rewrite_mail(mail, _frame(character) | context):
            kinds.add(mail.kind)
    return kinds


def rewrite_recaps(character: Character, old: str, new: str) -> None:
    """Replace one turn's words in the unsent receipts that answer a `/recap`."""
    unsent = character.campaign.outgoing.filter(character=character, state__in=OutgoingMail.UNSENT)
    for mail in unsent.filter(kind="receipt"):
        lines = [line.replace(_no_dice(old), _no_dice(new)) for line in mail.lines]
        context = {"lines": lines, "label": label_of(mail.kind)}
        if lines != mail.lines and rewrite_mail(mail, _frame(character) | context):
            unsent.filter(pk=mail.pk).update(lines=lines)


def answer(question: Question) -> None:
    record.keep_answer(question)
    context = {
        "question": question.text,
        "answer": question.answer,
        "is_talk": hasattr(question, "submission"),
    }
    _write(question.character, "answer", context)


def message(character: Character, sent: Message) -> None:
    holding = (
        "From the referee, with your turn still to come:" if character.is_active else "From the referee:"
    )
    heading = "To all players, from the referee:" if sent.is_announcement else holding
    record.keep_message(character, sent)
    _write(character, "message", {"heading": heading, "text": sent.text})


def talk(character: Character, sent: Message) -> None:
    """Mail a referee's word to one player. Unlike other mail, a reply to it takes no turn."""
    footer = "A reply to this mail is out of character too, and takes no turn."
    if character.is_active:
        footer += f" To write for {character}, reply to a mail of the story."
    record.keep_message(character, sent)
    _write(
        character,
        "talk",
        {"heading": "From the referee, outside the story:", "text": sent.text, "footer": footer},
    )


def _nudge_context(last: Part | None, automatic: bool) -> dict[str, Any]:
    return {"last": last and passage(last), "label": label_of("nudge"), "automatic": automatic}


def nudge(character: Character, *, automatic: bool = True) -> None:
    opt_out = OptOut.objects.get_or_create(
        campaign=character.campaign, person=character.player, character=character
    )[0]
    context = _nudge_context(last_reply(character), automatic)
    _write(character, "nudge", context, automatic=automatic, opt_out=opt_out)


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


def met(
    character: Character, other: Character, *, waited: int, together: bool, others: Sequence[str] = ()
) -> None:
    """Tell of a meeting. `others` are in the scene too, if the two stay together."""
    context = {"other": other.name, "waited": waited, "together": together, "others": others}
    _tell_of_scene(character, "met", context, awaits_reply=True)  # a meeting makes it the referee's move


def waited(character: Character, seconds: int) -> None:
    _write(character, "waited", {"waited": seconds})


def company(character: Character, names: list[str], left: str = "", *, awaits_reply: bool = False) -> None:
    _tell_of_scene(character, "company", {"names": names, "left": left}, awaits_reply=awaits_reply)


def _lengths_told(amendment: Amendment) -> str:
    """Compare an amended length with the old one, by their difference if they would read the same."""
    new, old = amendment.new_length, amendment.old_length
    if new is None or new == old:
        return ""
    if rough_duration(new) == rough_duration(old):
        return f"{rough_duration(abs(new - old))} {'more' if new > old else 'less'} than you were told"
    return f"{rough_duration(new)}, not {rough_duration(old)}"


def correction(amendment: Amendment, turn_number: int | None, message: str) -> None:
    context = {
        "turn_number": turn_number,
        "message": message.strip(),
        **{key: getattr(amendment, key) for key in ("old_length", "old_place", "new_length", "new_place")},
        "lengths": _lengths_told(amendment),
        "is_start": amendment.number == 0,
        "sheet": due_rows(amendment.character) + rows_that_matter(own_sheet(amendment.character)),
    }
    _write(amendment.character, "correction", context)


def meeting_undone(character: Character, other: Character, *, waited: int, parted: bool) -> None:
    words = f"The meeting with {other} is undone: please take it as never having happened."
    if waited:
        words += f" So is the wait of {rough_duration(waited)} before it."
    if parted:
        words += f" {character} goes on alone."
    _write(character, "undone", {"words": words})


def mail_removed(part: Part) -> None:
    words = f"A mail that was added to turn {part.number} has been taken out of it, and will get no answer."
    _write(part.character, "undone", {"words": words})


def mail_restored(part: Part) -> None:
    words = f"A mail that had been set aside is now part of turn {part.number}. /recap shows how it stands."
    _write(part.character, "undone", {"words": words})
