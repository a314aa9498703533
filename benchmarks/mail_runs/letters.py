"""Players' replies as webmail writes them: text and HTML, with the game's mail quoted below in both."""

from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid
from html import escape
from random import Random
from textwrap import fill
from typing import NamedTuple

WORDS = """
    the a and of to in with at by from on I we you she he it they is are was has will would can not but then
    so captain broker pilot engineer steward crew cargo hold hatch airlock bridge drive fuel berth highport
    customs credits crate manifest seal guard patrol cutter signal beacon orbit jump week night dock tavern
    letter debt asks offers checks opens waits follows hides pays refuses watches lifts locks carries knows
    remembers doubts quiet late cheap rusted sealed forged empty heavy nervous polite old second last other
    slowly again outside
""".split()  # noqa: SIM905


class Prompt(NamedTuple):
    """One of the game's mails, as its reader has it."""

    to: str
    reply_to: str
    subject: str
    message_id: str
    text: str
    html: str


def prose(chance: Random, paragraphs: int) -> str:
    """Return made-up prose, with about 330 characters to a paragraph."""

    def sentence() -> str:
        words = " ".join(chance.choices(WORDS, k=chance.randint(6, 18)))
        return f"{words[0].upper()}{words[1:]}."

    return "\n\n".join(" ".join(sentence() for _ in range(5)) for _ in range(paragraphs))


def reply_to(prompt: Prompt, text: str) -> bytes:
    mail = EmailMessage(policy=SMTP)
    mail["From"], mail["To"], mail["Subject"] = prompt.to, prompt.reply_to, prompt.subject
    mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain="client.example")
    mail["In-Reply-To"] = mail["References"] = prompt.message_id
    attribution = "On Mon, 5 Jan 2026 at 10:02, Xboat <game@xboat.localhost> wrote:"
    quote = (fill(line, 76, initial_indent="> ", subsequent_indent="> ") for line in prompt.text.splitlines())
    mail.set_content("\n".join([text, "", attribution, *(line or ">" for line in quote)]))
    own = "<div><br></div>".join(f"<div>{escape(paragraph)}</div>" for paragraph in text.split("\n\n"))
    body = prompt.html.partition("<body")[2].partition(">")[2].partition("</body>")[0]
    mail.add_alternative(
        f'<div dir="ltr">{own}</div><div class="gmail_quote"><div>{escape(attribution)}</div>'
        f'<blockquote class="gmail_quote">{body}</blockquote></div>',
        subtype="html",
    )
    return mail.as_bytes()
