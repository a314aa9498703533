"""The roll log. Nothing in Xboat changes or removes a roll."""

from typing import Any, NoReturn
from uuid import uuid4

from django.db import models
from django.utils import timezone

from campaign.models import Campaign
from characters.models.characters import Character
from traveller import dice
from traveller.catalogue import procedures, title_of
from traveller.wording import FOR_YOU_ALONE


class Working(models.Model):
    """One run of a rule, with its arguments and accounts. It is kept even if no reply uses it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="workings")
    # Null while it is an applicant's, who has no character yet.
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, related_name="workings", db_index=False
    )
    # The number of the character's turn, or 0 before play.
    turn = models.PositiveIntegerField(default=0)
    # Recognises a second click on the form's button.
    key = models.UUIDField(default=uuid4, unique=True)
    rule = models.CharField(max_length=60)
    arguments = models.JSONField(default=dict)
    by_player = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    secret = models.BooleanField(default=False)
    players_account = models.TextField(blank=True)
    referees_account = models.TextField(blank=True)
    # What goes into the story. Blank if the player is told nothing, or if the rule gave only its accounts.
    summary = models.TextField(blank=True, default="")
    effects = models.TextField(blank=True)
    # Its next steps, each as a rule's name and its arguments.
    steps = models.JSONField(default=list)
    made_at = models.DateTimeField(default=timezone.now)
    # How it last went into a draft: the first version that had it, a hash of the words that were there
    # before it, and whether it went into the prose that a whole scene reads.
    draft_version = models.PositiveIntegerField(default=0)
    words_before = models.CharField(max_length=64, blank=True, default="")
    is_shared = models.BooleanField(default=False)
    # The referee has since said that it is no part of the reply.
    is_taken_out = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["character", "turn"], name="workings_of_a_turn")]

    @property
    def title(self) -> str:
        return title_of(self.rule)

    @property
    def for_you_alone(self) -> str:
        return next((it for it in self.referees_account.split("\n\n") if it.startswith(FOR_YOU_ALONE)), "")

    @property
    def is_lookup(self) -> bool:
        return self.rule in procedures() and procedures()[self.rule].is_lookup


class RollsStand(Exception):
    """Raised on an attempt to change or delete a logged roll."""

    def __init__(self) -> None:
        super().__init__("A roll is never changed or removed.")


class Rolls(models.QuerySet["Roll"]):
    """A queryset that refuses to update or delete."""

    def update(self, **fields: Any) -> NoReturn:
        raise RollsStand

    def delete(self) -> NoReturn:
        raise RollsStand

    delete.queryset_only = True  # type: ignore[attr-defined]


class Roll(models.Model):
    """One throw of the dice in a run of a rule."""

    working = models.ForeignKey(Working, models.CASCADE, related_name="rolls")
    purpose = models.TextField(blank=True)
    notation = models.CharField(max_length=300)
    faces = models.JSONField()
    dropped = models.JSONField(default=list)
    total = models.BigIntegerField()
    secret = models.BooleanField(default=False)

    objects = Rolls.as_manager()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.purpose}: {self.shown}" if self.purpose else self.shown

    def save(self, *arguments: Any, **options: Any) -> None:
        if not self._state.adding:
            raise RollsStand
        super().save(*arguments, **options)

    def delete(self, *arguments: Any, **options: Any) -> NoReturn:
        raise RollsStand

    @property
    def shown(self) -> str:
        return dice.Roll(
            self.notation, tuple(self.faces), self.total, "", dropped=tuple(self.dropped)
        ).working
