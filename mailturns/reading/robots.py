"""Telling bounces and automatic mail (RFC 3834) from a person's mail.

Words alone never stop a mail: a ship's computer may well say "this is an automatic reply".
"""

import re
from typing import Literal

from .lines import Line
from .mime import Part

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


def kind_of(mail: Part, lines: list[Line]) -> Kind:
    if _is_bounce(mail, lines):
        return "bounce"
    return "auto" if _is_automatic(mail) else "reply"


def _is_bounce(mail: Part, lines: list[Line]) -> bool:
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


def _holds_report(mail: Part) -> bool:
    if mail.media_type == "multipart/report":
        return mail.parameter("report-type").lower() != "disposition-notification"
    return any(part.media_type in _REPORTS for part in mail.children)


def _has_no_return_path(mail: Part) -> bool:
    path = mail.header("return-path").lower().replace(" ", "")
    return path in ("<>", "<null>") or bool(_DAEMON.search(path))


def _is_automatic(mail: Part) -> bool:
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


def robot_doubt(mail: Part, text: str) -> str:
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
