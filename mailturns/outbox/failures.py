"""Works out why a mail failed, whose fault that is, and whether to try again.

A mail server's answer is read by its codes first, and its words second.
"""

import re
import smtplib
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from anymail import exceptions as anymail
from django.conf import settings

from mailturns.outbox.smtp_backend import DataCommandRefused


class Fault(Enum):
    LIMIT = auto()
    """The game's account has sent too much, or too fast."""
    LOGIN = auto()
    """The server wants a login, or refuses the password or key."""
    SENDER = auto()
    """The server will not send for the game's address or account."""
    MAIL = auto()
    """This mail's own size or content."""
    RECIPIENT = auto()
    """The address does not exist, or its mailbox takes no mail."""
    UNKNOWN = auto()


SENDERS_FAULTS = (Fault.LIMIT, Fault.LOGIN, Fault.SENDER)


def _table(*rows: tuple[Fault, str]) -> list[tuple[Fault, re.Pattern[str]]]:
    return [(fault, re.compile(pattern, re.IGNORECASE)) for fault, pattern in rows]


# An enhanced status code (RFC 3463), without its first digit. Not a piece of an IP address or a version.
_STATUS = re.compile(r"(?<![\w.])[45]\.(\d\.\d{1,3})(?!\w|\.\d)")
# The codes that say whose fault it is. Others, 5.7.1 above all, are given for faults of every kind.
_BY_STATUS = _table(
    # 4.5 is congestion in the RFC, and the daily limit at Gmail. 1.90 is Microsoft's daily limit.
    (Fault.LIMIT, r"4\.5|7\.28|1\.90"),
    (Fault.LOGIN, r"7\.(8|9|11|12|14|57)"),
    (Fault.SENDER, r"1\.[78]|7\.(2[0-7]|60)|2\.252"),
    (Fault.MAIL, r"2\.3|3\.4|6\.\d+"),
    (Fault.RECIPIENT, r"1\.([1236]|10)|2\.[12]|4\.4"),
)
_WANTS_LOGIN = re.compile(r"53[0458]\b")

# Postfix and Exchange say that they mean the sender, even under a code that is meant for recipients.
_NAMES_THE_SENDER = re.compile(r"sender (address rejected|verif)|storedrv\.submission", re.IGNORECASE)
# The first that matches decides, so "size limit" and "mailbox over quota" stand above "limit".
_BY_WORDS = _table(
    (
        Fault.RECIPIENT,
        r"(mailbox|inbox|user|recipient) (is |has )?(full|over ?quota|disabled|unknown|not found)",
    ),
    (Fault.RECIPIENT, r"(mailbox|inbox) (is |has )?(quota|size|limit|exceed)|storage (limit|quota|space)"),
    (Fault.RECIPIENT, r"(unknown|no such|invalid) (user|recipient|mailbox)|is receiving mail"),
    (Fault.MAIL, r"too (large|big)|\bsize\b|lines? (is )?too long|line length|virus|malware"),
    (Fault.LIMIT, r"(?<!time )l[ií]mit|(send\w*|daily|hourly|monthly|message|mail|relay) quota|throttl"),
    (Fault.LIMIT, r"too many (mess|e?mail|recip|conn|requ)|out of credits|exceeded the max|sending activity"),
    (Fault.LOGIN, r"authentication (is )?(required|needed|failed)|(not |un|must |please )authenticat"),
    (Fault.SENDER, r"\brelay(ing)?\b.{0,20}(denied|not |prohibited|disallowed)|(not|to) relay"),
    (Fault.SENDER, r"\bsender\b|from address|client host|not (verified|owned)|your (account|ip|isp)\b"),
    (Fault.SENDER, r"\b(spf|dkim|dmarc)\b|bl[ao]ck ?list|spamhaus|reputation|outboundspam|sendasdenied"),
    (Fault.MAIL, r"\bspam\b|\bcontent\b|attachment"),
    (Fault.RECIPIENT, r"over ?quota|does ?n.t exist|mailbox (is )?unavailable"),
    # In a bounce, a bare "quota" is the recipient's mailbox, so only the sender's kinds count here.
    (Fault.LIMIT, r"submissionquota|policy.{0,30}quota"),
)
# An address or a link may hold any word.
_ADDRESS_OR_LINK = re.compile(r"(?<!\S)\S*(@|://)\S*")


def status_in(answer: str) -> str:
    """Return the subject and detail of the enhanced status code, such as "7.1", or "" if there is none."""
    found = _STATUS.search(answer)
    return found[1] if found else ""


def fault_in(answer: str) -> Fault | None:
    """Return the fault that the answer states. None leaves it to the caller, who knows what was asked."""
    if _WANTS_LOGIN.match(answer):
        return Fault.LOGIN
    words, status = _ADDRESS_OR_LINK.sub(" ", answer), status_in(answer)
    by_status = next((fault for fault, codes in _BY_STATUS if codes.fullmatch(status)), None)
    by_words = next((fault for fault, phrases in _BY_WORDS if phrases.search(words)), None)
    fault = by_status or by_words
    if fault == Fault.RECIPIENT and _NAMES_THE_SENDER.search(words):
        return Fault.SENDER
    return fault


def fault_in_report(answer: str, otherwise: Fault = Fault.RECIPIENT) -> Fault:
    """Return the fault in a bounce, or in a provider's report of one."""
    # X.7.X is a refusal on policy, which says nothing against the address.
    is_policy = otherwise == Fault.RECIPIENT and status_in(answer).startswith("7.")
    return fault_in(answer) or (Fault.UNKNOWN if is_policy else otherwise)


TOO_LARGE = 552
LONGEST_WAIT = timedelta(hours=1)
MOST_DEFERRALS = 130  # about five days

# The server that we send through knows the game's account. In a bounce, the same words mean the recipient's.
_BLOCKED_ACCOUNT = re.compile(r"account.{0,30}(?:locked|suspended|disabled|restricted)", re.I)
# Providers answer 400 or 422 both to a bad mail and to a bad account. Only their words tell which.
_OF_THE_RECIPIENT = re.compile(r"\bto'? (?:parameter|address)", re.I)
_OF_THIS_MAIL = re.compile(r"attachment|too (?:large|big|long)|\bsize\b", re.I)
# Mandrill reports these troubles of the account as a rejected recipient.
_REJECTED_FOR_THE_SENDER = re.compile(r'"reject_reason": ?"(?:unsigned|invalid-sender|test-mode-limit)"')

_IN_PLAIN_WORDS = {
    Fault.LIMIT: "The game’s mail account has reached a limit on sending. Most limits lift within a day.",
    Fault.LOGIN: "The server did not accept the game’s login. Check the password or key in the mail set-up.",
    Fault.SENDER: "The game’s own address or account was refused. Check the mail set-up and the account.",
    Fault.MAIL: "This mail was refused for its size or content.",
}


class Cause(Enum):
    UNREACHABLE = auto()
    """No answer: the laptop may be offline. It is tried again soon, for ever."""
    SET_UP = auto()
    """A refused password or sender, or a limit. It is tried again for ever, to outlive the trouble."""
    LATER = auto()
    """The server put this mail off. It is tried again for some days, or for ever if the sender is why."""
    NEVER = auto()
    """The server refused this mail for good."""


@dataclass(frozen=True)
class Failure:
    cause: Cause
    words: str
    fault: Fault = Fault.UNKNOWN


def error_text(words: str, fault: Fault) -> str:
    """What the desk shows: whose trouble it is, if that is not the recipient's, and the server's words."""
    words = " ".join(words.replace("\0", "").split())[:1000] or "No reason was given."
    return f"{_IN_PLAIN_WORDS[fault]} The server said: {words}" if fault in _IN_PLAIN_WORDS else words


def _said(code: int, words: bytes | str) -> str:
    return f"{code} {words.decode(errors='replace') if isinstance(words, bytes) else words}"[:1000]


def _failure(words: str, fault: Fault, *, is_temporary: bool = False) -> Failure:
    cause = Cause.LATER if is_temporary else Cause.SET_UP if fault in SENDERS_FAULTS else Cause.NEVER
    return Failure(cause, words, fault)


def explain_failure(error: Exception, sender: str = "") -> Failure:
    """Say whose fault the error is, and whether to try again. `sender` is the game's address."""
    if isinstance(error, anymail.AnymailError | anymail.AnymailConfigurationError):
        return _providers_failure(error, _providers_words(error))
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        recipient, (code, answer) = next(iter(error.recipients.items()))
        words = _said(code, answer)
        return _failure(words, _fault_at_rcpt(code, words, sender, recipient), is_temporary=code < 500)
    if isinstance(error, smtplib.SMTPResponseException):
        words = _said(error.smtp_code, error.smtp_error)
        return _failure(words, _fault_at_another_step(error, words), is_temporary=error.smtp_code < 500)
    return Failure(Cause.UNREACHABLE, f"The outgoing server could not be used: {error}")


def _fault_at_rcpt(code: int, words: str, sender: str, recipient: str) -> Fault:
    """Find whose fault a refusal at RCPT is. Many servers object to the sender only at that step."""
    if fault := fault_in(words):
        return fault
    names_the_game = sender and f"<{sender}>" in words.lower()
    if (names_the_game or _BLOCKED_ACCOUNT.search(words)) and recipient.lower() not in words.lower():
        return Fault.SENDER
    status = status_in(words)
    # X.7.X is policy: the server that we send through does not let us write to that address.
    if status.startswith("7.") and code >= 500:
        return Fault.SENDER
    # X.3.X and X.5.X are troubles of the server and of the protocol, and 421 closes the connection.
    return Fault.UNKNOWN if status.startswith(("3.", "5.", "7.")) or code == 421 else Fault.RECIPIENT


def _fault_at_another_step(error: smtplib.SMTPResponseException, words: str) -> Fault:
    fault = fault_in(words) or (Fault.SENDER if _BLOCKED_ACCOUNT.search(words) else None)
    if isinstance(error, smtplib.SMTPDataError) and not isinstance(error, DataCommandRefused):
        return fault or (Fault.MAIL if error.smtp_code == TOO_LARGE else Fault.UNKNOWN)
    if fault in (Fault.LIMIT, Fault.LOGIN):
        return fault
    # So far the server knows nothing of the mail but its size, which is declared at MAIL FROM.
    is_size = error.smtp_code == TOO_LARGE or status_in(words) in ("2.3", "3.4")
    if is_size and fault in (Fault.MAIL, None) and error.smtp_code >= 500:
        return Fault.MAIL
    if isinstance(error, DataCommandRefused) and fault == Fault.RECIPIENT:
        return fault
    if error.smtp_code < 500 and fault != Fault.SENDER:
        return Fault.UNKNOWN
    return Fault.LOGIN if isinstance(error, smtplib.SMTPAuthenticationError) else Fault.SENDER


def _providers_failure(error: Exception, words: str) -> Failure:
    if isinstance(error, anymail.AnymailRecipientsRefused):
        return _failure(words, Fault.SENDER if _REJECTED_FOR_THE_SENDER.search(words) else Fault.RECIPIENT)
    if isinstance(error, anymail.AnymailInvalidAddress):
        return _failure(words, Fault.UNKNOWN)
    if not isinstance(error, anymail.AnymailAPIError):
        return Failure(Cause.SET_UP, words)
    status = error.status_code
    if status is None:
        return Failure(Cause.UNREACHABLE, words)
    if status in (408, 429) or status >= 500:
        return _failure(words, Fault.LIMIT if status == 429 else Fault.UNKNOWN, is_temporary=True)
    if status in (400, 422) and _OF_THE_RECIPIENT.search(words):
        return _failure(words, Fault.RECIPIENT)
    if status == 413 or (status in (400, 422) and _OF_THIS_MAIL.search(words)):
        return _failure(words, Fault.MAIL)
    if fault_in(words[:1000]) == Fault.LIMIT:
        return _failure(words, Fault.LIMIT)
    return _failure(words, Fault.LOGIN if status == 401 else Fault.SENDER)


def _providers_words(error: Exception) -> str:
    response = getattr(error, "response", None)
    if response is None or not hasattr(response, "status_code"):
        words = str(error)
    else:
        said = response.text
        with suppress(ValueError, AttributeError):
            said = response.json().get("Message") or response.json().get("message") or said
        words = " ".join(
            [f"{getattr(error, 'esp_name', '')} answered {response.status_code}: {said}", *error.args]
        )
    for name, value in settings.ANYMAIL.items():
        if name.endswith(("KEY", "TOKEN", "SECRET")):
            words = words.replace(str(value), "…")
    return " ".join(re.sub(r"//[^/\s]*@", "//", words).split())
