"""Writes a made-up Google Takeout file: a game's mail, scattered among years of other people's."""

import re
from base64 import b64encode, encodebytes
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from html import escape
from pathlib import Path
from random import Random
from textwrap import fill

from benchmarks.words import Author, name_of

REFEREE = "referee@old.example"
PLAYERS = [f"scout{number}@old.example" for number in range(5)]
THREAD_MAILS = 20
# Every fiftieth game mail has a picture, and one has a scan near the limit on a mail's size.
PICTURE_BYTES, SCAN_BYTES = 400_000, 17_000_000
# The other mails' sizes, with their shares: notes, newsletters, documents, photographs and films.
SIZES = {2_000: 500, 25_000: 460, 200_000: 35, 2_000_000: 4.9, 20_000_000: 0.1}
START = datetime(2016, 1, 1, tzinfo=UTC)


def write_takeout(path: Path, size: int, game_mails: int) -> int:
    """Write about `size` bytes, and return the number of mails."""
    chance = Random(1107)
    author, count = Author(chance, 3000), 0
    with path.open("wb") as file:
        for number, mail in enumerate(_game(chance, author, game_mails), 1):
            file.write(mail)
            count += 1
            while file.tell() < size * number / game_mails:
                file.write(_other(chance, author, count))
                count += 1
    return count


def _entry(chance: Random, sent: datetime, label: str, mail: bytes) -> bytes:
    """Return a mail as Takeout has it, below some 4 KB of servers' headers."""
    lines = [
        f"From {chance.getrandbits(60)}@xxx {sent:%a %b %d %H:%M:%S +0000 %Y}",
        f"X-Gmail-Labels: {label}",
    ]
    for name in (
        "ARC-Seal",
        "ARC-Message-Signature",
        "DKIM-Signature",
        "X-Google-DKIM-Signature",
        "X-Gm-State",
    ):
        signature = "\n        ".join(b64encode(chance.randbytes(54)).decode() for _ in range(8))
        lines += [
            f"Received: by mx.example with SMTP;\n        {format_datetime(sent)}",
            f"{name}: b={signature}",
        ]
    escaped = re.sub(rb"\n(>*From )", rb"\n>\1", mail)
    return b"\n".join([*map(str.encode, lines), escaped, b""]).replace(b"\n", b"\r\n")


def _game(chance: Random, author: Author, mails: int) -> Iterator[bytes]:
    """Yield threads as webmail writes them: text and HTML, each quoting the whole thread so far."""
    for number in range(mails):
        thread, place = divmod(number, THREAD_MAILS)
        if not place:
            plain, rich, ids = "", "", list[str]()
        player, sent = PLAYERS[thread % len(PLAYERS)], START + timedelta(hours=20 * number)
        sender, to = (REFEREE, player) if place % 2 else (player, REFEREE)
        text = author.write(8, 30) if place % 2 else author.write(2, 12)
        paragraphs = text.split("\n\n")
        own = "\n\n".join(fill(paragraph, 76) for paragraph in paragraphs)
        own_html = "<div><br></div>".join(f"<div>{escape(paragraph)}</div>" for paragraph in paragraphs)
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Date"] = sender, to, format_datetime(sent)
        mail["Subject"] = f"{'Re: ' if place else ''}The Marches, part {thread + 1}"
        if place:
            mail["In-Reply-To"], mail["References"] = ids[-1], " ".join(ids)
            wrote = f"On {sent - timedelta(hours=20):%a, %d %b %Y at %H:%M}, <{to}> wrote:"
            own += f"\n\n{wrote}\n" + "\n".join(f"> {line}" for line in plain.splitlines())
            own_html += f'<div class="gmail_quote">{escape(wrote)}<blockquote>{rich}</blockquote></div>'
        plain, rich = own, own_html
        ids.append(f"<game{number}@old.example>")
        mail["Message-ID"] = ids[-1]
        mail.set_content(plain)
        mail.add_alternative(rich, subtype="html")
        if number % 50 == 1:
            data = chance.randbytes(SCAN_BYTES if number == 51 else PICTURE_BYTES)
            mail.add_attachment(data, maintype="image", subtype="jpeg", filename=f"map{number}.jpg")
        yield _entry(chance, sent, "Sent" if place % 2 else "Inbox,Opened", mail.as_bytes())


def _other(chance: Random, author: Author, number: int) -> bytes:
    sent, name = START + timedelta(hours=number), name_of(int(5000 * chance.random() ** 3))
    other = f"{name} <{name.replace(' ', '.').lower()}@elsewhere.example>"
    sender, to, label = (REFEREE, other, "Sent") if chance.random() < 0.15 else (other, REFEREE, "Inbox")
    size = int(chance.choices(list(SIZES), list(SIZES.values()))[0] * chance.uniform(0.5, 1.5))
    head = (
        f"From: {sender}\nTo: {to}\nDate: {format_datetime(sent)}\nSubject: {author.write(1, 1)[:60]}\n"
        f"Message-ID: <other{number}@elsewhere.example>\nContent-Transfer-Encoding: base64\n\n"
    )
    return _entry(chance, sent, label, head.encode() + encodebytes(chance.randbytes(size * 3 // 4)))
