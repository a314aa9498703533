"""Meetings, letters, news and NPCs. Each happens at the end of a span, and limits time through its ties."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models import Campaign, Note
from campaign.models.campaigns import JUMP_RATING
from characters.models import Character
from timelines.models.spans import Span
from traveller.calendar import WEEK

ONE_JUMP = WEEK


class Meeting(models.Model):
    """A meeting of two characters, at the end of one span of each."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="meetings")
    first = models.ForeignKey(Span, models.RESTRICT, related_name="+")
    second = models.ForeignKey(Span, models.RESTRICT, related_name="+")
    # "Waved" means that the referee allowed it although they were apart, or one had time still to play.
    waved_place = models.BooleanField(default=False)
    # A meeting waved past a `time` refusal has no tie.
    waved_time = models.BooleanField(default=False)
    waved_because = models.TextField(blank=True)
    # The short wait that one of them made for it, which is undone with it.
    wait = models.ForeignKey(Span, models.SET_NULL, null=True, related_name="+")
    order = models.BigIntegerField()
    recorded_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["campaign"], condition=Q(waved_time=True), name="untied_meetings")]

    @property
    def waved_past(self) -> str:
        """The objections that the referee overruled: "place", "time", "place and time" or ""."""
        objections = {"place": self.waved_place, "time": self.waved_time}
        return " and ".join(name for name, is_waved in objections.items() if is_waved)


class Letter(models.Model):
    """A letter that a character sent. The referee gives it a transit time, and each reading is a tie."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="letters")
    sent = models.ForeignKey(Span, models.RESTRICT, related_name="letters")
    addressed_to = models.CharField(max_length=100, blank=True)
    text = models.TextField(blank=True)
    # A chronicle's letter has no recipient: anyone may read it.
    recipient = models.ForeignKey(Character, models.CASCADE, null=True, related_name="letters_in")
    transit = models.BigIntegerField(null=True)
    set_aside = models.BooleanField(default=False)
    # How many replies that came before it have been withdrawn. It leaves after those that replace them.
    replies_awaited = models.PositiveIntegerField(default=0)
    ref = models.CharField(max_length=100, blank=True)
    order = models.BigIntegerField()
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["campaign", "transit"], name="letters_to_pass_on")]

    @property
    def is_held(self) -> bool:
        """Whether it waits for a withdrawn reply to be replaced. A sender out of play will get no new one."""
        return bool(self.replies_awaited) and self.sent.character.is_active


class News(models.Model):
    """An event on a world, at a moment on a character's clock or on a calendar date.

    Only referees know of it until it is told. Each telling is a tie.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="news")
    text = models.TextField()
    place = models.CharField(max_length=200)
    world = models.TextField()
    span = models.ForeignKey(Span, models.RESTRICT, null=True, related_name="news")
    # How long after the end of that span it happens, which may be in its character's future.
    delay = models.BigIntegerField(default=0, db_default=0)
    date = models.BigIntegerField(null=True)
    # How long it takes to reach any other world, unless it has a jump rating and both are on the map.
    transit = models.BigIntegerField(default=ONE_JUMP)
    jump = models.PositiveSmallIntegerField(null=True, validators=JUMP_RATING)
    order = models.BigIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="news_has_one_moment",
                condition=Q(span__isnull=True, date__isnull=False) | Q(span__isnull=False, date__isnull=True),
            )
        ]

    @property
    def offset(self) -> int:
        """How long it comes after the end of its span or, if it has none, after the start of the calendar."""
        return self.delay if self.date is None else self.date

    @property
    def own_date(self) -> int:
        """Its date for the character on whose clock it is set, or else on the calendar."""
        return self.offset + (self.span.date if self.span else 0)


class Npc(models.Model):
    """A non-player character whose appearances keep their order across timelines."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="npcs")
    name = models.CharField(max_length=100)
    name_key = models.TextField()
    # For the referee alone: who they are, where they are usually found, and whose stories they are in.
    description = models.TextField(blank=True)
    place = models.CharField(max_length=200, blank=True)
    world = models.TextField(blank=True)
    characters = models.ManyToManyField(Character, related_name="npcs")
    notes = models.ManyToManyField(Note, related_name="npcs")

    class Meta:
        ordering = ["name_key"]
        constraints = [models.UniqueConstraint(fields=["campaign", "name_key"], name="one_npc_a_name")]

    def __str__(self) -> str:
        return self.name


class Appearance(models.Model):
    """One occasion on which a character saw a tracked NPC."""

    npc = models.ForeignKey(Npc, models.CASCADE, related_name="appearances")
    span = models.ForeignKey(Span, models.RESTRICT, related_name="appearances")
    # Its place in the NPC's own life, which need not be the order of play.
    position = models.IntegerField()
    # The state in which the NPC is left, for the referee alone.
    state = models.TextField(blank=True)
    # How long the NPC takes to and from neighbouring appearances on other worlds.
    travel = models.BigIntegerField(default=ONE_JUMP)
    # With a jump rating, the map gives that time instead wherever it can.
    jump = models.PositiveSmallIntegerField(null=True, validators=JUMP_RATING)
    order = models.BigIntegerField()

    class Meta:
        ordering = ["position"]
