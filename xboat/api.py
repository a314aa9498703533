"""All that a script needs to import. `docs/api.md` describes each name.

Importing this module starts Django with Xboat's settings, unless Django is running already.
"""

import logging
import os

import django
from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

if not settings.configured:
    # Another Django project's settings may be named in the environment.
    os.environ["DJANGO_SETTINGS_MODULE"] = "xboat.settings"
if not hasattr(settings, "XBOAT_HOME"):
    raise ImproperlyConfigured(
        "Django is already set up for another project. Import xboat.api in a process of its own."
    )
if not apps.ready:
    django.setup()
    # A server logs each step of each mail. In a script that would be noise.
    logging.getLogger("xboat.mail").setLevel(logging.WARNING)

import traveller.api
from backups.archive.exporting import export_campaign
from backups.archive.importing import import_campaign
from backups.backup import back_up
from campaign.actions import campaign_named, create_campaign
from campaign.commandline import migrate
from campaign.maps.atlases import resolve_place
from campaign.people import person_at
from campaign.progress import Progress
from campaign.rehearsal import rehearsal
from characters.actions import add_note, character_named
from characters.sheets import own_sheet, sheet_of
from mailturns.actions.drafts import save_draft
from mailturns.actions.meetings import meet
from mailturns.actions.players import add_character
from mailturns.actions.replies import send_draft
from mailturns.actions.sheets import edit_sheet
from mailturns.actions.turns import enter_submission
from mailturns.intake.accepting import accept
from mailturns.queue import awaiting_referee, submissions_of
from mailturns.reading import read_mail
from mailturns.writing import Writing
from timelines.checker import judge, present
from traveller.api import *  # noqa: F403
from traveller.catalogue import procedure_named

__all__ = [
    "Progress",
    "Writing",
    "accept",
    "add_character",
    "add_note",
    "awaiting_referee",
    "back_up",
    "campaign_named",
    "character_named",
    "create_campaign",
    "edit_sheet",
    "enter_submission",
    "export_campaign",
    "import_campaign",
    "judge",
    "meet",
    "migrate",
    "own_sheet",
    "person_at",
    "present",
    "procedure_named",
    "read_mail",
    "rehearsal",
    "resolve_place",
    "save_draft",
    "send_draft",
    "sheet_of",
    "submissions_of",
]
__all__ += traveller.api.__all__
