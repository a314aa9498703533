"""Reads the mail of a game that was played before it came to Xboat, and makes turns of it.

    survey = take_survey(Files(paths), scratch, progress)  # or MailboxFolders(names); later, Survey.load
    plan = make_plan(survey, choices, campaign, progress)
    result = carry_out(plan, campaign, "takeout.zip", by=referee, progress=progress)

`scratch` is an empty folder. It comes to hold other people's mail, so its owner must always remove it. It and
the files are needed until `carry_out` has returned. Bad input raises `Refusal`.
"""

from .choices import CharacterChoice, Choices, choices_for
from .files import LIMITS, Files
from .folders import MailboxFolders, mailbox_folders
from .found import Skipped
from .importing import Imported, carry_out
from .plan import Plan, PlannedTurn, Story, make_plan
from .survey import Correspondent, Survey, take_survey
from .texts import PlannedMail

__all__ = [
    "LIMITS",
    "CharacterChoice",
    "Choices",
    "Correspondent",
    "Files",
    "Imported",
    "MailboxFolders",
    "Plan",
    "PlannedMail",
    "PlannedTurn",
    "Skipped",
    "Story",
    "Survey",
    "carry_out",
    "choices_for",
    "mailbox_folders",
    "make_plan",
    "take_survey",
]
