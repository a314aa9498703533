"""The `xboat` command, which is also `python manage.py`."""

import gc
import os
import sys
from importlib.metadata import version
from io import TextIOWrapper

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from campaign.damage import damage_behind
from xboat.garbage import freeze_what_is_loaded, reuse_freed_memory

USAGE = """\
Xboat runs one-on-one Traveller campaigns by email.

  xboat serve [--demo]             run the site, and send and receive its mail
  xboat campaign new SLUG ...      create a campaign
  xboat character new SLUG ...     add a character and mail the welcome
  xboat queue SLUG                 list the turns that await the referee
  xboat story SLUG CHARACTER       print a character's story
  xboat chronicle FILE             check or import timelines from a spreadsheet
  xboat mail import SLUG PATH...   bring in a game's old mail; `mail undo` takes it back
  xboat mail read FILE...          show how mail would be read
  xboat mail deliver               accept one mail on standard input
  xboat mail send                  send what is waiting, now
  xboat rule [NAME KEY=VALUE...]   run a Traveller rule, or list them
  xboat sheet read FILE            show what is understood of a character sheet
  xboat sector read FILE           list a sector file's worlds
  xboat sector import SLUG FILE    add a sector to the map; `sector generate` rolls a subsector
  xboat route SLUG FROM TO         plan a route; --jump N sets the rating
  xboat backup FILE                copy the whole site; `restore FILE` brings it back
  xboat archive export|import ...  move one campaign
  xboat doctor                     check the mail set-up
  xboat signin [EMAIL]             print a sign-in link

`xboat COMMAND --help` explains one. `xboat help` lists Django's commands too."""


def main() -> None:
    arguments = sys.argv[1:]
    if isinstance(sys.stdout, TextIOWrapper):
        # A pipe on Windows, or an ASCII locale, cannot take every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    if arguments == ["--version"]:
        print(version("xboat"))
        return
    # Another Django project's settings may be named in the environment.
    os.environ["DJANGO_SETTINGS_MODULE"] = "xboat.settings"
    # Loading makes no garbage, and looking for some would take a quarter of its time.
    gc.disable()
    try:
        settings.INSTALLED_APPS  # noqa: B018 - loads the settings here, where a bad one can be reported
    except ImproperlyConfigured as error:
        print(f"xboat: {error}", file=sys.stderr)
        # A mail server keeps the mail and tries again on 75, and would bounce it on 2.
        sys.exit(75 if arguments[:2] == ["mail", "deliver"] else 2)
    django.setup()
    freeze_what_is_loaded()
    reuse_freed_memory()
    gc.enable()
    try:
        execute_from_command_line(["xboat", *arguments])
    except DatabaseError as error:
        # Only Django's own commands get here. A GameCommand reports damage itself.
        if not (damage := damage_behind(error)):
            raise
        print(f"xboat: {damage}", file=sys.stderr)
        sys.exit(2)
