"""What a player has said about how they play one character, and what they ask outside the story."""

from django.db import models
from django.utils import timezone

from campaign.models import Campaign, Person
from characters.models import Character


class Seat(models.Model):
    """How one character is played: standing orders, which mail is wanted, pace and absence."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="seat")
    standing_orders = models.TextField(blank=True)
    wants_receipts = models.BooleanField(default=True)
    # The player has set `wants_receipts`, which then overrules the campaign's choice.
    has_chosen_receipts = models.BooleanField(default=False)
    wants_nudges = models.BooleanField(default=True)
    # The rules' working, in small print below each reply.
    wants_dice = models.BooleanField(default=False)
    # Null: the campaign's pace.
    pace_days = models.PositiveSmallIntegerField(null=True)
    # The wait before a nudge is counted from this time or from the last reply, whichever is later.
    heard_at = models.DateTimeField(default=timezone.now)
    away_since = models.DateTimeField(null=True)
    away_note = models.CharField(max_length=200, blank=True)
    left_at = models.DateTimeField(null=True)
    # The player of a game that was brought in, who has not yet been told so and must not be nudged.
    awaits_welcome = models.BooleanField(default=False)
    # The words of the last bounce, until the player is heard from again.
    bounce = models.TextField(blank=True)

    def gets_every_receipt(self, campaign: Campaign) -> bool:
        return self.wants_receipts and (
            self.has_chosen_receipts or campaign.receipts == Campaign.Receipts.EACH
        )


class Question(models.Model):
    """A player's out-of-character words: `/ooc`, or table talk. It costs no turn, and moves no clock."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="questions")
    text = models.TextField()
    answer = models.TextField(blank=True)
    asked_at = models.DateTimeField(default=timezone.now)
    settled_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]


class Message(models.Model):
    """A referee's words outside any turn: an announcement, a holding reply, or table talk to one player."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="messages")
    characters = models.ManyToManyField(Character, related_name="messages")
    is_announcement = models.BooleanField()
    # It is to one player, whose answer to it is table talk.
    is_talk = models.BooleanField(default=False)
    # Recognises a second click on Send.
    key = models.UUIDField(unique=True)
    text = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]


class Erasure(models.Model):
    """A request to erase a player's address from a campaign, once their farewell mail has left."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
