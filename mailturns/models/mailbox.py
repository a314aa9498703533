"""How far Xboat has read in an IMAP mailbox."""

from urllib.parse import unquote, urlsplit

from django.db import models


def account_in(url: str) -> str:
    """Return an IMAP URL's user and server, as `Mailbox.account` holds them."""
    parts = urlsplit(url)
    return f"{unquote(parts.username or '')} at {parts.netloc.rpartition('@')[2]}"[:600]


class Mailbox(models.Model):
    """An IMAP account that Xboat fetches from, and how the last attempt went."""

    # The user and the server, so that a change of mailbox starts afresh.
    account = models.CharField(max_length=600, unique=True)
    # When the last whole fetch began, and when an attempt last showed signs of life.
    fetched_at = models.DateTimeField(null=True)
    tried_at = models.DateTimeField(null=True)
    # Since when, with Xboat awake, it has been trying without success.
    failing_since = models.DateTimeField(null=True)
    error = models.TextField(blank=True)
    claimed_until = models.DateTimeField(null=True)


class Folder(models.Model):
    """A folder of a mailbox, with the UID of the last mail that was read from it."""

    mailbox = models.ForeignKey(Mailbox, models.CASCADE, related_name="folders")
    name = models.TextField()
    uid_validity = models.BigIntegerField()
    last_uid = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mailbox", "name"], name="folder_once")]


class Restoration(models.Model):
    """A time at which the site was restored from a backup. The mailbox's older mail is then read again."""

    restored_at = models.DateTimeField()
