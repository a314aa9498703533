"""Reads one mail from start to finish, using the other modules of this package."""

import hashlib
from collections.abc import Callable, Iterable, Sequence

from django.utils.functional import cached_property

from mailturns.text_limit import MOST_CHARACTERS

from .breaks import has_breaks_of, with_breaks_of
from .decoding import decode_body
from .echoes import Sent
from .employers import Habits
from .headers import Headers, headers_of
from .lines import Line, render, rows_of, visible
from .markup import each_html_line
from .mime import LimitsUsed, MimePart, OverLimit, parse
from .notices import is_recall, reaction_of
from .parts import AttachedFile, Content, content_of
from .quotes import Exchange, NewText, new_text
from .robots import Kind, failure_in, kind_of, robot_doubt
from .room import Room, shortened
from .signed import without_armour
from .wrapping import is_command, join_commands

# The domain in the Message-ID of a mail typed on a page. A forger gains only that their signature is not cut.
PAGE_DOMAIN = "web.invalid"
_TOO_LONG = f"Your mail has more than {MOST_CHARACTERS:,} characters of new text, which is the limit."


class ParsedMail:
    """A mail that has been parsed, and whose new text is still to be found.

    The constructor raises only `OverLimit`. So may `Reading`, since each text is decoded on first use.
    """

    def __init__(self, raw: bytes) -> None:
        self.mail, self._count = parse(raw), LimitsUsed()
        self.headers, self.content = headers_of(self.mail), content_of(self.mail, self._count)

    @property
    def is_read_in_part(self) -> bool:
        return (self._count.html_room if self.content.is_html else self._count.plain_room).ran_out


class Reading:
    """All that was learnt from a mail: its kind, its new text, what was cut, and its attachments.

    `sent` holds the plain bodies of our recent mails to its writer. `earlier` fetches their mails to us.
    Unless `is_from_xboat`, a person wrote those bodies, so they end with no status block or footer.
    """

    def __init__(
        self,
        opened: ParsedMail,
        sent: Sequence[str] = (),
        earlier: Callable[[], Iterable[bytes]] = list,
        *,
        is_from_xboat: bool = True,
    ) -> None:
        self._habits = Habits(lambda: filter(None, map(_lines_of, earlier())))
        self._content, self._sent = opened.content, Sent(sent, have_trailers=is_from_xboat)
        self.headers: Headers = opened.headers
        self.kind: Kind = kind_of(opened.mail, self._content.lines)
        typed = _typed_text(opened.mail, opened.headers)
        is_mailed = typed is None
        lines, armour, has_encrypted_text = without_armour(self._content.lines if is_mailed else [])
        # Whether each command is known to end where its line does. If not, see `may_run_on`.
        self._new, self.has_sure_breaks = (
            self._find_new_text(lines) if typed is None else (NewText(typed, "", str), True)
        )
        # The writer's new text. Quoted lines that it answers are kept, and start with "> ".
        self.text = self._new.text
        if len(self.text) > MOST_CHARACTERS:
            if self.kind == "reply":
                raise OverLimit(_TOO_LONG)
            # A bounce may return a long mail whole. It must still be noted, and never answered.
            self.text = shortened(self.text, ran_out=True)
        if not self.has_sure_breaks:
            self.text = join_commands(self.text)
        # Quoted history, attributions, signatures, and what servers added.
        self.cut = shortened(f"{render(armour)}\n\n{self._new.cut}".strip(), ran_out=opened.is_read_in_part)
        may_be_notice = is_mailed and self.kind != "bounce"
        # The emoji or its name, if the mail is a reaction and nothing more.
        self.reaction = reaction_of(self._content, self.text, self.cut) if may_be_notice else ""
        self.is_recall = may_be_notice and is_recall(
            opened.mail, self.headers, self._content, self.text, self.cut
        )
        if self.reaction or self.is_recall:
            self.kind = "auto"
        # For an encrypted mail, `text` has only what was written outside the encrypted part.
        self.is_encrypted = self._content.is_encrypted or has_encrypted_text
        # Whether a signed part or winmail.dat could not be unpacked. It is then among the attachments.
        self.is_damaged = self._content.is_damaged
        # Why a mail of the kind "reply" may be automatic after all, or "".
        self.robot_doubt = robot_doubt(opened.mail, self.text) if is_mailed and self.kind == "reply" else ""
        self.attachments: tuple[AttachedFile, ...] = tuple(self._content.attachments)
        # A hash of the content, which ignores MIME boundaries, encoding and line ends.
        self.fingerprint = _fingerprint(self._content)
        # A bounce's cause, or "" if it only tells of a delay or a delivery.
        self.failure = failure_in(self.headers.subject, self._content) if self.kind == "bounce" else ""

    def _new_text(self, lines: list[Line]) -> NewText:
        return new_text(lines, self.headers, self._sent, self._habits)

    def _find_new_text(self, lines: list[Line]) -> tuple[NewText, bool]:
        """Return the new text, broken into lines where its writer broke it, and whether that is certain."""
        # HTML and flowed text say where their lines end.
        if all(line.whole for line in lines if line.text):
            return self._new_text(lines), True
        if not (html := self._content.html()):
            return self._new_text(lines), False
        if has_breaks_of(html, next(line.text for line in lines if line.text)):
            new = self._new_text(lines)
            if has_breaks_of(html, new.text):
                return new, True
        lines = with_breaks_of(each_html_line(html, Room()), lines)
        new = self._new_text(lines)
        commands = [row.strip() for row in new.text.split("\n") if is_command(row)]
        return new, {line.text.strip() for line in lines if line.whole}.issuperset(commands)

    @cached_property
    def _other(self) -> NewText | None:
        lines = self._content.other_lines
        return None if lines is None else self._new_text(without_armour(lines)[0])

    @cached_property
    def other_text(self) -> str | None:
        """The new text of the body's other version (plain or HTML), if any. It is used for referees' mail."""
        return self._other.text if self._other else None

    @cached_property
    def exchange(self) -> Exchange | None:
        """The answers and the quotes between them, if the mail was written so and can all be read."""
        exchange = None if self._unreadable else self._new.exchange()
        if exchange is None or self.has_sure_breaks:
            return exchange
        pieces = [
            one if one.is_quote else one._replace(text=join_commands(one.text)) for one in exchange.pieces
        ]
        return exchange._replace(pieces=pieces)

    @cached_property
    def other_exchange(self) -> Exchange | None:
        return self._other.exchange() if self._other else None

    @cached_property
    def quote_doubt(self) -> str:
        """Why `text` may be more or less than its writer meant to send, or ""."""
        return self._unreadable or self._new.doubt()

    @property
    def _unreadable(self) -> str:
        if self.is_encrypted:
            return "It is encrypted, and Xboat cannot read that."
        if self.is_damaged:
            return "Its signed part or winmail.dat is damaged, and could not be read."
        return "It came as a reaction." if self._content.reaction else ""


def read_mail(raw: bytes, *, sent: Sequence[str] = ()) -> Reading:
    return Reading(ParsedMail(raw), sent)


def _typed_text(mail: MimePart, headers: Headers) -> str | None:
    """Return the whole text if it was typed on one of Xboat's pages, where nothing is cut. Else None."""
    if not headers.message_id.endswith(f"@{PAGE_DOMAIN}>") or mail.media_type != "text/plain":
        return None
    return "\n".join(rows_of(visible(decode_body(mail.data, mail.parameter("charset"))))).strip()


def _lines_of(raw: bytes) -> list[Line]:
    try:
        return ParsedMail(raw).content.lines
    except OverLimit:  # It was filed before that limit was set.
        return []


def _fingerprint(content: Content) -> str:
    digest = hashlib.sha256(" ".join(" ".join(line.text for line in content.lines).split()).encode())
    for attachment in content.attachments:
        digest.update(hashlib.sha256(attachment.data.replace(b"\r\n", b"\n")).digest())
    digest.update(content.reaction.encode())
    return digest.hexdigest()
