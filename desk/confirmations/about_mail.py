"""What is asked before dealing with held or unsent mail, or forgetting the mailbox."""

from campaign.models import Campaign
from desk.confirmations import FOR_GOOD, Confirmation
from mailturns.models import (
    IncomingMail,
    OutgoingMail,
)


def giving_up(mail: OutgoingMail) -> Confirmation:
    lost = f"{mail.to} will never get “{mail.subject}”. The events in it still count in the game."
    return Confirmation("Give up on this mail?", [lost, FOR_GOOD], "Give up on it")


def sending_without_files(mail: OutgoingMail) -> Confirmation:
    lost = f"{mail.to} gets “{mail.subject}” without the files that cannot be read."
    return Confirmation("Send it without the file?", [lost, FOR_GOOD], "Send it")


def passing_mail(mail: IncomingMail, campaign: Campaign) -> Confirmation:
    seen = f"Its referees can then read the mail from {mail.sender}, and it leaves your list."
    return Confirmation(f"Pass this mail to {campaign}?", [seen, FOR_GOOD], "Pass it on")


def deleting_mail(mail: IncomingMail) -> Confirmation:
    lost = f"The mail from {mail.sender or 'an unreadable sender'} is lost, with its original and its files."
    return Confirmation("Delete this mail?", [lost, FOR_GOOD], "Delete it for good")


def forgetting_mailbox() -> Confirmation:
    lost = "No campaign’s mail is fetched or sent until you give the password again."
    return Confirmation("Forget the mailbox’s settings?", [lost], "Forget them")
