"""The work that benchmarks.size measures. Each job has a campaign of its own, and checks its result."""

from collections.abc import Callable, Iterator
from email import message_from_bytes
from email.policy import SMTP
from itertools import count
from random import Random

from django.db.models import QuerySet

from benchmarks.mail_runs.letters import Prompt, reply_to
from benchmarks.mail_runs.seating import seat
from characters.models import Character
from mailturns.actions.drafts import save_draft
from mailturns.actions.replies import send_draft
from mailturns.actions.turns import open_part
from mailturns.intake.accepting import accept
from mailturns.intake.filing import file_lane
from mailturns.jobs import triggers
from mailturns.models import OutgoingMail
from mailturns.outbox.message import as_message, as_page
from mailturns.reading import MAX_BYTES
from mailturns.writing import Writing

_games = count()


def _new_player() -> tuple[Character, Prompt]:
    slug = f"game{next(_games)}"
    [welcome] = seat(slug, 1, Random(1105), opening=False)
    return Character.objects.get(campaign__slug=slug), welcome


def _build(mails: QuerySet[OutgoingMail]) -> None:
    """Build the outgoing mail, as far as the bytes that a server would get."""
    for mail in mails.filter(state=OutgoingMail.State.QUEUED):
        if len(as_message(mail).message().as_bytes()) > MAX_BYTES:
            raise SystemExit(f"A {mail.kind} is larger than a relay takes.")
    mails.update(state=OutgoingMail.State.SENT, due_at=None)


def file_and_build(raw: bytes) -> str:
    """Accept and file a mail, and build the mails that it causes. Return the state in which it ends."""
    with triggers.paused():
        mail = accept(raw)
        file_lane(mail.pk)
    mail.refresh_from_db()
    _build(OutgoingMail.objects.filter(answers=mail))
    return mail.state


def _expect(character: Character, kind: str, number: int) -> None:
    if (found := OutgoingMail.objects.filter(character=character, kind=kind).count()) != number:
        raise SystemExit(f"{number} of the kind “{kind}” should have been written, and {found} were.")


def turn(text: str, mails: int = 1) -> Callable[[], None]:
    character, welcome = _new_player()
    written = [reply_to(welcome, text) for _ in range(mails)]

    def work() -> None:
        for raw in written:
            file_and_build(raw)
        _expect(character, "copy", mails)

    return work


def reply_at_desk(text: str) -> Callable[[], None]:
    character, _ = _new_player()
    by, stamp = character.campaign.founder, open_part(character).turn.stamp()

    def work() -> None:
        with triggers.paused():
            send_draft(save_draft(character, Writing(text), stamp=stamp, by=by), by=by)
        _build(OutgoingMail.objects.filter(character=character))
        _expect(character, "reply", 1)

    return work


def reply_by_mail(text: str) -> Callable[[], None]:
    character, welcome = _new_player()
    file_and_build(reply_to(welcome, "I wait."))
    copy = OutgoingMail.objects.get(character=character, kind="copy")
    prompt = Prompt(copy.to, copy.reply_address, copy.subject, copy.message_id, copy.text, as_page(copy))
    raw = reply_to(prompt, text)

    def work() -> None:
        file_and_build(raw)
        _build(OutgoingMail.objects.filter(character=character))
        _expect(character, "reply", 1)

    return work


def _mail(text: str, *, subtype: str = "plain", attached: int = 0) -> bytes:
    mail = message_from_bytes(reply_to(_new_player()[1], ""), policy=SMTP)
    mail.clear_content()
    mail.set_content(text, subtype=subtype, cte="8bit")
    if attached:
        mail.add_attachment(Random(1105).randbytes(attached), "image", "png", filename="deck.png")
    return mail.as_bytes()


def large_mails(story: str, chinese: str) -> Iterator[tuple[str, bytes, str]]:
    """Give each large mail with its name and the state it should end in. The two texts are at the limit."""
    room = MAX_BYTES - 10_000

    def filled(unit: str) -> str:
        return unit * (room // len(unit.replace("\n", "\r\n").encode()))

    line = "The broker waits by the airlock, and the captain checks the manifest again."
    opening = "I go on.\n\nOn Mon, 5 Jan 2026 at 10:02, Xboat <game@xboat.localhost> wrote:\n"
    paragraph = "<p>" + f"{line} " * 6 + "</p>\n"
    quoted_html = f"<div>I go on. 🙂</div><blockquote type=cite>{filled(paragraph)}</blockquote>"
    yield "Prose at the limit", reply_to(_new_player()[1], story), "filed"
    yield "Chinese at the limit", reply_to(_new_player()[1], chinese), "filed"
    yield "Text past the limit", _mail(filled(f"{line}\n")), "refused"
    yield "A line above a long quote", _mail(opening + filled(f"> {line}\n")), "filed"
    # One emoji makes Python store every character of a text in four bytes.
    yield "The same with an emoji", _mail(f"🙂 {opening}" + filled(f"> {line}\n")), "filed"
    yield "The same as HTML", _mail(quoted_html, subtype="html"), "filed"
    yield "The largest attachment", _mail("Look.", attached=room * 57 // 78), "filed"
    yield "The largest attachment that is sent on", _mail(story, attached=15 * 2**20), "filed"
