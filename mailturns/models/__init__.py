"""The tables of mail, turns, drafts and applications."""

from mailturns.models.drafts import Adjustment, Aside, Draft, Sighting
from mailturns.models.files import Attachment
from mailturns.models.joining import Application, Candidate, Door, Statement
from mailturns.models.mail import IncomingMail, Job, Original, OutgoingMail
from mailturns.models.mailbox import Folder, Mailbox, Restoration
from mailturns.models.npcs import NpcChange
from mailturns.models.past import PastImport, PastListing, PastMail
from mailturns.models.rules import Entry, Leg, RuleRequest
from mailturns.models.seats import Erasure, Message, Question, Seat
from mailturns.models.tokens import KnownSender, OptOut, Token
from mailturns.models.told import Told
from mailturns.models.turns import MeetRequest, Part, Reply, ReplyVersion, Submission, Turn

__all__ = [
    "Adjustment",
    "Application",
    "Aside",
    "Attachment",
    "Candidate",
    "Door",
    "Draft",
    "Entry",
    "Erasure",
    "Folder",
    "IncomingMail",
    "Job",
    "KnownSender",
    "Leg",
    "Mailbox",
    "MeetRequest",
    "Message",
    "NpcChange",
    "OptOut",
    "Original",
    "OutgoingMail",
    "Part",
    "PastImport",
    "PastListing",
    "PastMail",
    "Question",
    "Reply",
    "ReplyVersion",
    "Restoration",
    "RuleRequest",
    "Seat",
    "Sighting",
    "Statement",
    "Submission",
    "Token",
    "Told",
    "Turn",
]
