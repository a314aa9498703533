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
    "not_filed": "Word that a mail was not added to the game",
    "notice": "A notice to a referee",
    "nudge": "A nudge",
    "offer": "An offer of a meeting",
    "probe": "A test of the mail set-up",
    "receipt": "A receipt",
    "reply": "Your reply",
    "reworded": "Your corrected reply",
    "signin": "A sign-in link",
    "state": "Word of a pause, an end or a return",
    "story": "The e-book",
    "talk": "Your word outside the story",
    "undone": "Word that something was undone",
    "waited": "Word of a short wait",
    "welcome": "The welcome",
}
# What a player's inbox calls each kind that is not "Notice". The referee's replies have no label.
_LABELS = {
    **dict.fromkeys(("reply", "welcome"), ""),
    **dict.fromkeys(("answer", "message", "talk"), "Out of character"),
    **dict.fromkeys(("correction", "reworded", "undone"), "Correction"),
    "nudge": "Reminder",
    "receipt": "Receipt",
}
# These go to a player, and have no reply address.
_LAST_WORDS = ("deleted", "farewell", "not_filed")
# Their text holds a code or link that is for its recipient alone.
_PRIVATE = ("address_code", "signin")


def describe_mail(mail: OutgoingMail) -> str:
    """Name a mail, as in `Your reply for Ana, turn 3`."""
    whose = f" for {mail.character}" if mail.character else ""
    turn = f", turn {mail.part.number}" if mail.part else ""
    return f"{NAMES.get(mail.kind, 'A mail')}{whose}{turn}"


def label_of(kind: str) -> str:
    """Return the word that tells this kind of a player's mail from a reply."""
    return _LABELS.get(kind, "Notice")


def sender_of(mail: OutgoingMail) -> str:
    """Return the name in From. The label comes first, since an inbox cuts a long name short.

    It is not put in the subject, since Gmail and Outlook start a new thread when that changes.
    """
    name = mail.campaign.name if mail.campaign else "Xboat"
    is_players = not mail.token.is_referees if mail.token else mail.kind in _LAST_WORDS
    return f"{label} - {name}" if is_players and (label := label_of(mail.kind)) else name


def readable_text(mail: OutgoingMail) -> str:
    """Return a mail's words without its status block, or the code that would let one reply as its reader."""
    words = mail.text.partition("\n========================\n")[0]
    words = words.replace(f"Mail {mail.code}", "").replace(mail.code, "")  # 0.1.0 ended with "Mail CODE"
    return "" if mail.kind in _PRIVATE else words
