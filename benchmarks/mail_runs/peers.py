"""django-mailbox and django-helpdesk, in a process and a database of their own."""

import logging
from email import message_from_bytes
from pathlib import Path
from time import perf_counter
from typing import Any

import django
from django.apps import apps
from django.conf import settings
from django.core import mail
from django.core.management import call_command

from benchmarks.mail_runs.letters import Prompt


def set_up(database: dict[str, Any], folder: Path, prompts: list[Prompt]) -> None:
    """Set up the peers. Each of the game's mails becomes a ticket with a follow-up, for a reply to find."""
    core = ("auth", "contenttypes", "sessions", "sites", "humanize")
    settings.configure(
        DATABASES={"default": {**database, "NAME": folder / "peers.sqlite3"}},
        INSTALLED_APPS=[*(f"django.contrib.{app}" for app in core), "django_mailbox", "helpdesk"],
        TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
        EMAIL_BACKEND="django.core.mail.backends.locmem.EmailBackend",
        ROOT_URLCONF="benchmarks.mail_runs.peer_urls",
        MEDIA_ROOT=folder / "peers",
        HELPDESK_TEAMS_MODE_ENABLED=False,
        SECRET_KEY="benchmark",
        SITE_ID=1,
        # The same tables, a minute sooner.
        MIGRATION_MODULES={"django_mailbox": None, "helpdesk": None},
    )
    django.setup()
    call_command("migrate", run_syncdb=True, verbosity=0)
    call_command("loaddata", "emailtemplate", verbosity=0)
    _rows("django_mailbox.Mailbox").create(name="game")
    queue = _rows("helpdesk.Queue").create(title="Game", slug="game", email_address="game@xboat.localhost")
    for prompt in prompts:
        ticket = queue.ticket_set.create(title=prompt.subject, submitter_email=prompt.to)
        ticket.followup_set.create(comment=prompt.text, message_id=prompt.message_id)


def _rows(model: str) -> Any:
    return apps.get_model(model)._default_manager


def tell_staff(too: bool) -> None:
    """Give the tickets an owner or none. An owner is mailed each update, as a referee is each turn."""
    owner = _rows("auth.User").get_or_create(username="referee", email="referee@example.org")[0]
    _rows("helpdesk.Ticket").update(assigned_to=owner if too else None)


def by_mailbox(raws: list[bytes]) -> float:
    mailbox, began = _rows("django_mailbox.Mailbox").get(), perf_counter()
    for raw in raws:
        mailbox.process_incoming_message(message_from_bytes(raw))
    return perf_counter() - began


def by_helpdesk(raws: list[bytes]) -> float:
    from helpdesk.email import extract_email_metadata  # needs Django to be set up

    queue, logger, began = _rows("helpdesk.Queue").get(), logging.getLogger(__name__), perf_counter()
    for raw in raws:
        extract_email_metadata(raw.decode(), queue, logger)
    return perf_counter() - began


def tally() -> tuple[int, int, int]:
    """Count the mails that django-mailbox stored, and those that django-helpdesk filed and wrote."""
    filed = _rows("helpdesk.FollowUp").count() - _rows("helpdesk.Ticket").count()
    return _rows("django_mailbox.Message").count(), filed, len(mail.outbox)
