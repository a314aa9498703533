"""Tells bounces and automatic mail (RFC 3834) from a person's mail, and finds a bounce's cause.

Words alone never stop a mail: a ship's computer may well say "this is an automatic reply".
"""

import re
from typing import Literal

from .decoding import decode
from .lines import Line
from .mime import MimePart
from .parts import Content

Kind = Literal["reply", "auto", "bounce"]

_REPORTS = {"message/delivery-status", "message/global-delivery-status", "message/feedback-report"}
_AUTO_HEADERS = ("x-autoreply", "x-autorespond", "x-autoresponder", "x-auto-reply", "x-autoreply-from")
_DAEMON = re.compile(r"\bmail(?:er)?[-_. ]?daemon\b|\bmail delivery (?:sub)?system\b", re.I)
_POSTMASTER = re.compile(r"\bpost[-_.]?master(?:@|>|$)", re.I)
_NO_REPLY = re.compile(r"\b(?:no|do[-_.]?not)[-_.]?reply[^@\s]{0,30}@|\bauto[-_.]?(?:reply|responder)@", re.I)
_BOUNCE_SUBJECT = re.compile(
    r"\W*(?:undeliver(?:able|ed)|returned mail|failure notice|non[- ]?delivery|delivery (?:status|fail|report"
    r"|notif|has failed|error|delay|problem)|(?:e?mail|message) (?:delivery|failure|system error"
    r"|not delivered|could not be|undeliverable)|permanent delivery|warning: (?:could not send|message)"
    r"|error sending|unzustellbar|non remis|no se puede entregar|non recapitabile|onbestelbaar|не доставлено"
    r"|недоставленное|配信不能|メール(?:送信)?エラー)",
    re.I,
)
_BOUNCE_WORDS = re.compile(
    r"(?:not|n't|unable to|failed to) (?:be |been )?deliver|undeliver|delivery (?:has )?fail|did not reach"
    r"|(?:unknown|invalid|no such) (?:user|recipient|address)|user unknown|mailbox (?:is )?(?:full|unavail)"
    r"|error details|送信できませんでした",
    re.I,
)
_SERVER_WORDS = re.compile(
    r"\b[45]\d\d[ -]#?[45]\.\d\.\d|\b55\d\b.{0,80}@|@.{0,80}\b55\d\b|^(?:final-recipient|diagnostic-code"
    r'|reporting-mta|received):|notificationType\\?" ?: ?\\?"(?:bounce|complaint|delivery)',
    re.I | re.M,
)
_AUTO_SUBJECT = re.compile(
    r"\W*(?:auto(?:matic|mated)?[- ]?(?:reply|respons?e?)|out of (?:the )?office(?: auto ?reply| reply)?"
    r"|automatische antwort|abwesenheitsnotiz|réponse automatique|respuesta automática|risposta automatica"
    r"|resposta automática|automatisch antwoord|automatiskt? svar|autosvar|automaattinen vastaus"
    r"|odpowiedź automatyczna|automatická odpověď|автоматический ответ|автоответ|自動応答|自动回复|자동 회신)"
    r" ?[:：\]]",
    re.I,
)
_AWAY_SUBJECT = re.compile(
    r"(?!re ?:).{0,60}\b(?:out of (?:the )?office|auto-?reply|automatic reply|vacation (?:reply|message))",
    re.I,
)
_AWAY_WORDS = re.compile(
    r"\bout of (?:the )?office\b|\bthis is an auto(?:matic|mated)|\blimited access to (?:my )?e-?mail", re.I
)

# For finding the cause of a bounce
_ACTION = re.compile(r"^Action:[ \t]*(\w+)", re.I | re.M)
_DIAGNOSTIC = re.compile(r"^Diagnostic-Code:(?:[ \t]*[\w-]+;)?(.*(?:\n[ \t].*)*)", re.I | re.M)
_REFUSAL = re.compile(r"\b5(?:[0-5]\d[ -]|\.\d\.\d).*")
_STATUS = re.compile(r"^Status:[ \t]*([45]\.\d\.\d+)", re.I | re.M)
# Gmail reports the sender's limit with no code, in the account's language.
_SENDING_LIMIT = re.compile(r"^(?=.*l[ií]mit).*(?:send|env[iíoy]|invi|verzend).*", re.I | re.M)
_DELAY = re.compile(r"\bdelay|\bwarning\b|\bdeferred\b|still being retried", re.I)
_LOOKED_AT = 20_000


def kind_of(mail: MimePart, lines: list[Line]) -> Kind:
    if _is_bounce(mail, lines):
        return "bounce"
    return "auto" if _is_automatic(mail) else "reply"


def _is_bounce(mail: MimePart, lines: list[Line]) -> bool:
    sender = mail.header("from")
    if "x-failed-recipients" in mail or _holds_report(mail) or _is_daemon(sender):
        return True
    by_subject = bool(_BOUNCE_SUBJECT.match(mail.header("subject")))
    by_sender = _has_no_return_path(mail) or _POSTMASTER.search(sender) or _NO_REPLY.search(sender)
    if not (by_subject or by_sender):
        return False
    opening = "\n".join(line.text[:500] for line in lines[:100] if not line.depth)
    by_server, by_words = bool(_SERVER_WORDS.search(opening)), bool(_BOUNCE_WORDS.search(opening))
    if by_sender:
        return by_subject or by_server or by_words
    return by_server or _is_automatic(mail) or (by_words and "@" in opening)


def _is_daemon(sender: str) -> bool:
    return sender == "<>" or bool(_DAEMON.search(sender))


def _holds_report(mail: MimePart) -> bool:
    if mail.media_type == "multipart/report":
        return mail.parameter("report-type").lower() != "disposition-notification"
    return any(part.media_type in _REPORTS for part in mail.children)


def _has_no_return_path(mail: MimePart) -> bool:
    path = mail.header("return-path").lower().replace(" ", "")
    return path in ("<>", "<null>") or bool(_DAEMON.search(path))


def _is_automatic(mail: MimePart) -> bool:
    # A person wrote what a server marks as auto-forwarded.
    submitted = re.split(r"[\s;(]", mail.header("auto-submitted").lower())[0]
    return (
        submitted not in ("", "no", "auto-forwarded")
        or any(mail.header(name).lower() not in ("", "no", "false") for name in _AUTO_HEADERS)
        or "auto_reply" in (mail.header("precedence").lower(), mail.header("x-precedence").lower())
        or mail.header("x-apple-action").lower() == "vacation"
        or mail.media_type == "multipart/report"
        or _has_no_return_path(mail)
        or bool(_AUTO_SUBJECT.match(mail.header("subject")))
    )


def robot_doubt(mail: MimePart, text: str) -> str:
    """Return why a mail that passed as a person's may be automatic after all, or ""."""
    subject = mail.header("subject")
    from_list = any(name in mail for name in ("list-id", "list-post", "mailing-list"))
    if _NO_REPLY.search(mail.header("from")):
        return "It comes from an address that takes no replies."
    if mail.header("precedence").lower() in ("bulk", "junk") and not from_list:
        return "It is marked as bulk mail."
    if _AWAY_SUBJECT.match(subject) or _BOUNCE_SUBJECT.match(subject):
        return "Its subject reads like an automatic notice."
    if "x-auto-response-suppress" in mail and _AWAY_WORDS.search(text[:1000]):
        return "It reads like an out-of-office note, and asks for no automatic answer."
    return ""


def failure_in(subject: str, content: Content) -> str:
    """Return the server's words in a bounce, or "" if it reports a delay or a delivery (RFC 3464)."""
    statuses = [part.data for part in content.attachments if part.content_type.endswith("delivery-status")]
    status = decode(b"\n".join(statuses)[:_LOOKED_AT]).replace("\r\n", "\n")
    actions = {action.lower() for action in _ACTION.findall(status)}
    if "failed" not in actions and (actions or _DELAY.search(subject)):
        return ""
    text = "\n".join(line.text for line in content.lines[:200])[:_LOOKED_AT]
    opening = "\n".join(line.text for line in content.lines[:10] if not line.depth)[:_LOOKED_AT]
    if diagnostic := _DIAGNOSTIC.search(status):
        words = diagnostic[1]
    elif said := _SENDING_LIMIT.search(opening) or _REFUSAL.search(text):
        words = said[0]
    else:
        words = " ".join([*_STATUS.findall(status)[:1], subject])
    return " ".join(words.split())[:500] or "The mail could not be delivered."
