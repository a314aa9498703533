"""What was brought in from before a game came to Xboat. The turns themselves are ordinary rows."""

from django.db import models
from django.utils import timezone

from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.models.files import Attachment
from mailturns.models.turns import Part, Submission

# The key of a pasted "story so far", which is stored as one more old mail from the referee.
STORY_SO_FAR = "story so far"


class PastImport(models.Model):
    """One bringing in of old mail, or of a "story so far". It can be undone whole."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="past_imports")
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    label = models.CharField(max_length=200)
    made_at = models.DateTimeField(default=timezone.now)
    # The characters that it made, and those to whom it gave a player.
    made = models.ManyToManyField(Character, related_name="+")
    seated = models.ManyToManyField(Character, related_name="+")
    # Noted as each is stored, so that undoing an import that died finds them all.
    files = models.ManyToManyField(Attachment, related_name="+")

    class Meta:
        ordering = ["id"]


class PastListing(models.Model):
    """How one import grouped a character's mails into turns. Together, these give the order of their past."""

    run = models.ForeignKey(PastImport, models.CASCADE, related_name="listings")
    character = models.ForeignKey(Character, models.CASCADE, related_name="past_listings")
    # For each turn, the keys of its mails. Those that were known already are listed too.
    turns = models.JSONField(default=list)

    class Meta:
        ordering = ["id"]


class PastMail(models.Model):
    """One old mail. A player's words are in its submission. A referee's are here, and make up a reply."""

    # Null if its import was undone after it had been answered in Xboat.
    run = models.ForeignKey(PastImport, models.SET_NULL, null=True, related_name="mails")
    character = models.ForeignKey(Character, models.CASCADE, related_name="past_mails", db_index=False)
    key = models.CharField(max_length=64)
    sent_at = models.DateTimeField()

    # A player's mail has these. Who played then, and their address then, are kept for erasure to find.
    submission = models.OneToOneField(Submission, models.CASCADE, null=True, related_name="past_mail")
    player = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    sender = models.CharField(max_length=254, blank=True)

    # A referee's mail has these. Only referees see what was cut.
    answers = models.ForeignKey(Part, models.SET_NULL, null=True, related_name="past_answers")
    text = models.TextField(blank=True)
    cut = models.TextField(blank=True)
    files = models.ManyToManyField(Attachment, related_name="+")

    class Meta:
        ordering = ["sent_at", "id"]
        constraints = [models.UniqueConstraint(fields=["character", "key"], name="brought_in_once")]
