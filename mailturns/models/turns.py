"""A turn is one or more characters' parts, their submissions, and the referee's reply."""

import hashlib
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models import Campaign, Note, Person
from campaign.prepared import Prepared
from characters.models import Character, Roll, Working
from mailturns.models.files import Attachment
from mailturns.models.seats import Question
from timelines.models import Appearance, News, Span, Tie


def names_of(cast: list[Character]) -> str:
    return " & ".join(character.name for character in cast)


class ReactedTo(models.Model):
    """A row that can show the emoji reactions that mail clients send. Only the referee sees them."""

    # A line for each, such as "Ana’s player reacted 👍".
    reactions = models.TextField(blank=True, default="")

    class Meta:
        abstract = True


class Turn(models.Model):
    """One round of play: what the players submit, and the reply. With several parts it is a shared scene."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="turns")
    is_open = models.BooleanField(default=True)
    # Since when it has been the referee's move. Null while it is the players'.
    waiting_since = models.DateTimeField(null=True)
    snoozed_until = models.DateTimeField(null=True)
    opened_at = models.DateTimeField(default=timezone.now)
    # How often its characters' earlier spans were amended or withdrawn while it was open.
    corrections = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["campaign"], condition=Q(is_open=True), name="open_turns")]

    @property
    def characters(self) -> list[Character]:
        if "parts" in getattr(self, "_prefetched_objects_cache", ()):
            return [part.character for part in self.parts.all()]
        return _cast(self.pk)

    @property
    def names(self) -> str:
        return names_of(self.characters)

    def submissions(self) -> "models.QuerySet[Submission]":
        standing = Submission.objects.filter(part__turn=self, withdrawn_at=None)
        return standing.select_related("part__character").prefetch_related("files", "workings__rolls")

    def players_rolls(self) -> list[Roll]:
        """Return the players' rolls in this turn, with those of withdrawn submissions but not table talk."""
        return _players_rolls(self.pk)

    def stamp(self) -> str:
        """Return a hash of the turn's submissions, characters and corrections.

        A reply is sent only if the turn still has the stamp that its author saw.
        """
        return self._stamp(_stamped(self.pk))

    def stamp_with(self, submissions: "list[Submission]") -> str:
        """Work out the stamp from the parts and submissions (withdrawn too) that a page has loaded."""
        rows: list[tuple[Any, ...]] = []
        for part in sorted(part.pk for part in self.parts.all()):
            sent = sorted((one.pk, one.withdrawn_at) for one in submissions if one.part_id == part)
            rows += [(part, *one, self.corrections) for one in sent] or [(part, None, None, self.corrections)]
        return self._stamp(rows)

    def _stamp(self, rows: list[tuple[Any, ...]]) -> str:
        # A count of no corrections is left out, so that the stamps stored by 0.1.0 still match.
        rows = [row if row[-1] else row[:-1] for row in rows]
        return hashlib.sha256(repr((self.pk, rows)).encode()).hexdigest()[:16]


@Prepared
def _cast(turn: int) -> models.QuerySet[Character]:
    return Character.objects.filter(parts__turn=turn).order_by("id")


@Prepared
def _players_rolls(turn: int) -> models.QuerySet[Roll]:
    return Roll.objects.filter(
        working__submissions__part__turn=turn, working__submissions__question=None
    ).distinct()


@Prepared
def _stamped(turn: int) -> "models.QuerySet[Part, Any]":
    parts = Part.objects.filter(turn=turn).order_by("id", "submissions__id")
    return parts.values_list("id", "submissions__id", "submissions__withdrawn_at", "turn__corrections")


class Part(ReactedTo):
    """One character's share of a turn. A character has at most one that is open."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="parts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="parts", db_index=False)
    number = models.PositiveIntegerField()
    is_open = models.BooleanField(default=True)
    # It was played before the game came to Xboat. It is closed, has no span, and may have no reply.
    is_past = models.BooleanField(default=False)
    # What the reply gave this character alone. The span is gone if the reply was withdrawn.
    span = models.OneToOneField(Span, models.SET_NULL, null=True, related_name="part")
    aside = models.TextField(blank=True)
    # The open working of the reply's rules, in Markdown.
    small_print = models.TextField(blank=True, default="")
    nudged_at = models.DateTimeField(null=True)
    notes = models.ManyToManyField(Note, related_name="parts")

    class Meta:
        ordering = ["character_id", "number"]
        constraints = [
            models.UniqueConstraint(fields=["character", "number"], name="part_numbered_once"),
            models.UniqueConstraint(fields=["character"], condition=Q(is_open=True), name="one_open_part"),
        ]

    def standing(self) -> "models.QuerySet[Submission]":
        """Return the submissions that have not been withdrawn."""
        return self.submissions.filter(withdrawn_at=None)


# The parts that are in the story for good: neither open nor withdrawn.
PLAYED = Q(span__isnull=False) | Q(is_past=True)


def last_answered(parts: "models.QuerySet[Part]") -> int:
    """Return the number of the last of these parts whose reply has not been withdrawn, or 0."""
    return parts.filter(PLAYED).aggregate(last=models.Max("number"))["last"] or 0


class Submission(ReactedTo):
    """What a player wrote for a turn, in one mail or on one page. A turn may have several."""

    part = models.ForeignKey(Part, models.CASCADE, related_name="submissions")
    mail = models.OneToOneField("IncomingMail", models.RESTRICT, null=True, related_name="submission")
    text = models.TextField()
    # Quoted history and signature: folded on the page, never thrown away.
    cut = models.TextField(blank=True)
    files = models.ManyToManyField(Attachment, related_name="submissions")
    # Its rolls. The text shows them too, but a player can type anything there.
    workings = models.ManyToManyField(Working, related_name="submissions")
    # For the referee: that it answered an older reply, or crossed with the newest.
    remark = models.CharField(max_length=200, blank=True)
    received_at = models.DateTimeField(default=timezone.now)
    # The player took it back. Its words are kept, and it is no longer part of the turn.
    withdrawn_at = models.DateTimeField(null=True)
    # It was a referee who took it out of the turn, and so a referee may bring it back.
    is_removed = models.BooleanField(default=False)
    # It is table talk, answered or dismissed as this question. `withdrawn_at` keeps it out of the turn.
    question = models.OneToOneField(Question, models.SET_NULL, null=True, related_name="submission")

    class Meta:
        ordering = ["received_at", "id"]

    @cached_property
    def rolls(self) -> list[Roll]:
        return [roll for working in self.workings.all() for roll in working.rolls.all()]


class Reply(ReactedTo):
    """The referee's answer to a turn, once it has been sent."""

    turn = models.OneToOneField(Turn, models.CASCADE, related_name="reply")
    author = models.ForeignKey(Person, models.PROTECT, related_name="+")
    # Recognises a second click on Send once the draft itself is gone.
    draft_key = models.UUIDField(unique=True)
    draft_digest = models.CharField(max_length=64, default="")
    prose = models.TextField()
    files = models.ManyToManyField(Attachment, related_name="replies")
    # The ties that the reply made, which are removed if it is withdrawn.
    ties = models.ManyToManyField(Tie, related_name="+")
    appearances = models.ManyToManyField(Appearance, related_name="+")
    # The events that it set on worlds.
    events = models.ManyToManyField(News, related_name="+")
    # The rules whose results it has. They return to its draft if it is withdrawn.
    workings = models.ManyToManyField(Working, related_name="replies")
    # Those whose upkeep was unticked, as it is again in its draft if it is withdrawn.
    put_off = models.ManyToManyField(Character, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)
    withdrawn_at = models.DateTimeField(null=True)


class ReplyVersion(models.Model):
    """A reply's words as one character had them before a correction. Only referees read it."""

    part = models.ForeignKey(Part, models.CASCADE, related_name="versions")
    # The first words are number 1. The parts of a scene each have a row with the same number.
    number = models.PositiveIntegerField()
    prose = models.TextField()
    aside = models.TextField(blank=True)
    # False if the reply's mail had not left yet, so that it never carried these words.
    was_told = models.BooleanField()
    replaced_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number", "id"]
        constraints = [models.UniqueConstraint(fields=["part", "number"], name="version_numbered_once")]


class MeetRequest(models.Model):
    """A player's `/meet NAME`, kept as typed until the referee decides. The name may be nobody's."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="meet_requests")
    name = models.CharField(max_length=100)
    asked_at = models.DateTimeField(default=timezone.now)
    settled_at = models.DateTimeField(null=True)
