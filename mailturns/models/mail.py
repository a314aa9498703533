"""Mail in and out. These tables are the durable queue."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models import Campaign
from campaign.prepared import Prepared
from characters.models import Character, Working
from mailturns import tracing
from mailturns.models.files import Attachment
from mailturns.models.joining import Application
from mailturns.models.tokens import OptOut, Token
from mailturns.models.turns import Part
from mailturns.setup import mail_setup
from timelines.models import Wish


class Job(models.Model):
    """A row that waits for a worker. Rows with the same lane are worked one at a time, in order."""

    lane = models.CharField(max_length=300)
    # When to try next. Null once there is nothing more to do.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    claimed = models.BooleanField(default=False)
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True
        indexes = [
            models.Index(fields=["lane", "id"], condition=Q(due_at__isnull=False), name="%(class)s_pending")
        ]


class IncomingMail(Job):
    """A mail that has arrived, and what became of it. Its bytes are in `Original`."""

    class State(models.TextChoices):
        NEW = "new"
        FILED = "filed"
        DUPLICATE = "duplicate"
        REFUSED = "refused"
        HELD = "held"
        PARKED = "parked"
        DISCARDED = "discarded"

    state = models.CharField(max_length=10, choices=State, default=State.NEW)
    # The name of the check that stopped it, and the same in words.
    stopped_by = models.CharField(max_length=30, blank=True)
    reason = models.TextField(blank=True)
    # With no campaign, only the site's operator sees it.
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="incoming", db_index=False)
    token = models.ForeignKey(Token, models.SET_NULL, null=True, related_name="+")
    # A referee has looked at it and said where it goes, so no check stops it again.
    vouched = models.BooleanField(default=False)
    # It was in the mailbox before a restore, so the site that was lost may have answered it.
    is_reread = models.BooleanField(default=False)
    # The rules that a referee's mail ran.
    workings = models.ManyToManyField(Working, related_name="+")
    envelope_to = models.JSONField(default=list)
    sender = models.CharField(max_length=254, blank=True)
    subject = models.CharField(max_length=300, blank=True)
    message_id = models.TextField(blank=True)
    duplicate_key = models.CharField(max_length=64, null=True, unique=True)
    # When it reached the mailbox or the listener, which may be days before Xboat woke.
    received_at = models.DateTimeField(default=timezone.now)
    stored_at = models.DateTimeField(default=timezone.now)

    class Meta(Job.Meta):
        indexes = [
            *Job.Meta.indexes,
            models.Index(fields=["campaign", "state"], name="incoming_by_state"),
            models.Index(fields=["sender", "received_at"], name="incoming_by_sender"),
        ]

    @property
    def raw(self) -> bytes:
        return bytes(_raw(self.pk)[0])

    @property
    def log_id(self) -> tracing.LogId:
        return tracing.LogId(incoming=self.pk)


class Original(models.Model):
    """An incoming mail's bytes. They have their own table, to keep listing and updating mail cheap."""

    mail = models.OneToOneField(IncomingMail, models.CASCADE, primary_key=True, related_name="original")
    raw = models.BinaryField()


@Prepared
def _raw(mail: int) -> models.QuerySet[Original, bytes | memoryview]:
    return Original.objects.filter(mail=mail).values_list("raw", flat=True)


class OutgoingMail(Job):
    """A mail that Xboat has written, from its wait in the outbox until it is sent or given up."""

    class State(models.TextChoices):
        QUEUED = "queued"
        SENT = "sent"
        PRACTICE = "practice"
        FAILED = "failed"
        DROPPED = "dropped"
        # It was unsent in a backup, and may have left since. It waits for the referee.
        RESTORED = "restored"

    UNSENT = (State.QUEUED, State.FAILED, State.RESTORED)

    state = models.CharField(max_length=10, choices=State, default=State.QUEUED)
    kind = models.CharField(max_length=20)
    automatic = models.BooleanField()
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="outgoing", db_index=False)
    # Where a reply to it goes. With neither token nor application, it goes to nobody.
    token = models.ForeignKey(Token, models.SET_NULL, null=True, related_name="mails")
    application = models.ForeignKey(
        Application, models.CASCADE, null=True, related_name="mails", db_index=False
    )
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    # What it is about: the turn that it answers, or the meeting that it offers.
    part = models.ForeignKey(Part, models.SET_NULL, null=True, related_name="mails", db_index=False)
    wish = models.ForeignKey(Wish, models.SET_NULL, null=True, related_name="+", db_index=False)
    opt_out = models.ForeignKey(OptOut, models.SET_NULL, null=True, related_name="+", db_index=False)
    to = models.EmailField()
    subject = models.TextField()
    text = models.TextField()
    # What goes inside <body>, unstyled. See `mailturns.outbox.message.as_page`.
    html = models.TextField()
    files = models.ManyToManyField(Attachment, related_name="+")
    # Stands in the Message-ID and in the footer, so that a reply or a bounce finds this mail by either.
    code = models.CharField(max_length=30, unique=True)
    message_id = models.CharField(max_length=300)
    # What a provider calls it. Some put this in place of our Message-ID.
    provider_id = models.CharField(max_length=300, blank=True, db_index=True)
    answers = models.ForeignKey(IncomingMail, models.SET_NULL, null=True, related_name="+")
    # A receipt's lines, kept so that overdue receipts can be merged.
    lines = models.JSONField(default=list)
    references = models.TextField(blank=True)
    # Times that the server answered "try later". Being offline is not counted.
    deferrals = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)
    queued_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)

    class Meta(Job.Meta):
        indexes = [
            *Job.Meta.indexes,
            models.Index(fields=["campaign", "state"], name="outgoing_by_state"),
            models.Index(fields=["to", "queued_at"], name="outgoing_by_address"),
            # Most mail has none of these, and so adds nothing to their indexes.
            *(
                models.Index(
                    fields=[link], condition=Q(**{f"{link}__isnull": False}), name=f"outgoing_by_{link}"
                )
                for link in ("application", "part", "wish", "opt_out")
            ),
        ]

    @property
    def reply_address(self) -> str:
        target = self.token or self.application
        if target is None:
            return ""
        # Without plus-addresses, the mail's code says where a reply belongs.
        setup = mail_setup()
        return target.address if setup.has_plus_addresses else setup.address

    @property
    def log_id(self) -> tracing.LogId:
        return tracing.LogId(incoming=self.answers_id, outgoing=self.pk)
