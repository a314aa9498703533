"""What each kind of mail is, in words for a referee who sees it waiting."""

from mailturns.models import OutgoingMail

# Each is followed by its character's name, if it has one.
NAMES = {
    "address_code": "A code to confirm an address",
    "answer": "Your answer to a question",
    "application": "A mail to an applicant",
    "company": "Word of who is in the scene",
    "copy": "A referee’s copy of a turn",
    "correction": "A correction",
    "deleted": "Word that a character was a mistake",
    "digest": "A referee’s daily digest",
    "farewell": "A farewell",
    "hand_over": "Word about a hand-over",
    "message": "Your announcement or holding reply",
    "met": "Word of a meeting",
    "moved": "Word of the game’s new address",
    "new_address": "A new reply address",
    "no_meeting": "Word that there is no meeting",
    "not_filed": "Word that a mail was not filed",
    "notice": "A notice to a referee",
    "nudge": "A nudge",
    "offer": "An offer of a meeting",
    "probe": "A test of the mail set-up",
    "receipt": "A receipt",
    "reply": "Your reply",
    "signin": "A sign-in link",
    "state": "Word of a pause, an end or a return",
    "story": "The e-book",
    "undone": "Word that something was undone",
    "waited": "Word of a short wait",
    "welcome": "The welcome",
}
# Their text holds a code or link that is for its recipient alone.
_PRIVATE = ("address_code", "signin")


def describe_mail(mail: OutgoingMail) -> str:
    """Name a mail, as in `Your reply for Ana, turn 3`."""
    whose = f" for {mail.character}" if mail.character else ""
    turn = f", turn {mail.part.number}" if mail.part else ""
    return f"{NAMES.get(mail.kind, 'A mail')}{whose}{turn}"


def readable_text(mail: OutgoingMail) -> str:
    """Return a mail's words without its status block, or the code that would let one reply as its reader."""
    words = mail.text.partition("\n========================\n")[0].replace(f"Mail {mail.code}", "")
    return "" if mail.kind in _PRIVATE else words
