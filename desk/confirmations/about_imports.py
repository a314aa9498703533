"""What is asked before a step of bringing in a game."""

from collections.abc import Sequence
from copy import copy

from campaign.models import Person
from characters.models import Character
from desk.confirmations import FOR_GOOD, Confirmation
from mailturns.actions.veterans import welcome_veterans
from mailturns.models import (
    PastImport,
)
from mailturns.outbox.outcomes import claim_before
from traveller.figures import counted


def deleting_upload(label: str) -> Confirmation:
    lost = f"Xboat’s copy of {label} is deleted, with what you have said about it. The game stays as it is."
    return Confirmation("Delete the upload?", [lost], "Delete it")


def stopping_import() -> Confirmation:
    lost = "You may have to upload the mail again. Any turns that are stored already stay, and can be undone."
    return Confirmation("Stop working on the old mail?", [lost], "Stop it")


def undoing_import(run: PastImport) -> Confirmation:
    consequences = []
    if mails := run.mails.count():
        consequences.append(
            f"The past turns made from its {counted(mails, 'mail')} are removed, with their files."
        )
    if made := ", ".join(map(str, run.made.order_by("name_key"))):
        consequences.append(
            f"It added {made}. Each is removed too, unless welcomed, played or changed since."
        )
    consequences.append("What has been played in Xboat stays. To have it back, you must bring it in again.")
    return Confirmation(f"Undo the import of {run.label}?", consequences, "Undo the import")


def welcoming_veterans(characters: Sequence[Character], word: str, by: Person) -> Confirmation:
    told = claim_before(
        f"A welcome is mailed to {', '.join(dict.fromkeys(str(one.player) for one in characters))}.",
        lambda: welcome_veterans(map(copy, characters), word=word, by=by),
    )
    return Confirmation("Tell the players that the game has moved?", [told, FOR_GOOD], "Send now")
