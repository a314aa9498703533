"""The buttons that need no guard, each with the reason."""

ONLY_SHOWS = "It only shows something."
ONLY_A_DRAFT = "It changes only a draft, which no player sees."
OWN_WORDS = "It mails one turn's players, or one person, the words just typed. It changes nothing else."
MEANT_TO_LEAVE = "It sends mail that was meant to leave."
AN_UNDO = "It is an undo, and what it undid can be done again."

HARMLESS = {
    "joining/application: offer": "The applicant may turn it down, and the referee may offer another.",
    "joining/application: write": OWN_WORDS,
    "base: Send now": MEANT_TO_LEAVE,
    "base: Sign out": "Signing in again brings everything back.",
    "chart/chronicle: Preview": ONLY_SHOWS,
    "settings/data_import: Import the campaign": "It makes a new campaign, and touches no other.",
    "mail/incoming: replay": "The mail takes the path that any mail takes.",
    "joining/join: apply": "The applicant can /withdraw, and the referee can reject.",
    "queue/leaving: take-back": AN_UNDO,
    "mail/mail: again": MEANT_TO_LEAVE,
    "mail/mail: release": MEANT_TO_LEAVE,
    "map/sector: hex": ONLY_SHOWS,
    "home/new_campaign: create": "It makes an empty campaign, and touches no other.",
    "notes/note: ": "It closes or reopens a thread, and is its own undo.",
    "mail/practice_mail: answer": "It is a mail like any other, which /withdraw takes back.",
    "player/preferences: prove": "It mails a code to the player's own address, or checks one.",
    "queue/question: reopen": AN_UNDO,
    "reply/reply: take-back": AN_UNDO,
    "reply/reply: preview": ONLY_A_DRAFT,
    "reply/form: preview": ONLY_A_DRAFT,
    "reply/form: save": ONLY_A_DRAFT,
    "reply/later: hold": OWN_WORDS,
    "reply/later: restore": AN_UNDO,
    "reply/rules: choose": ONLY_SHOWS,
    "reply/sheets: key": ONLY_A_DRAFT,
    "rules/rule_fields: rule": "It adds to the roll log and to a draft, and loses nothing.",
    "settings/settings: call-off": AN_UNDO,
    "setup/setup: test": "It mails only the game's own address.",
    "home/signin: ask": "It mails a link to its owner.",
    "home/signin_link: signin": "Signing out ends it.",
    "meetings/standing: downtime": ONLY_A_DRAFT,
    "common/submission_mend: restore": AN_UNDO,
    "common/undo: Undo": AN_UNDO,
}

# Each is the "Yes" of a page that has just said what will happen.
CONFIRMING = {
    "common/ask_first: ask": "The shared page that asks first.",
    "chart/chronicle_preview: Import": "The preview lists each event.",
    "chart/chronicle_preview: skip_refused": "The preview lists each event.",
    "player/erase: erase": "Its page does nothing but say what is erased.",
    "setup/setup: save": "It tries the logins first, and a move to another mailbox needs a tick.",
    "setup/offers: tell": "Its notice names who gets the mail.",
    "setup/offers: welcome": "Its notice names who gets which mail.",
    "player/unsubscribe: End the": "Its page does nothing but say which mail ends.",
}
