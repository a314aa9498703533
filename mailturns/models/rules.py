"""What the rules add to a turn."""

from functools import cache

from django.db import models
from django.db.models import Exists, OuterRef, Q

from campaign.models import Note
from characters.models import Change, Character, Working
from mailturns.models.drafts import Draft
from mailturns.models.turns import Part, Reply, Submission
from timelines.models import Npc, Span
from traveller.catalogue import procedures, title_of

AT_ONE_CLICK = ("keep-patron",)
"""Rules that need no choice when they are a next step, so that their links run them at once."""


class Entry(models.Model):
    """Links a change on a sheet to its turn, and to the span at whose end it was made."""

    class Origin(models.TextChoices):
        TYPED = "typed"
        UPKEEP = "upkeep"  # charged because its box was ticked in the draft
        OPENING = "opening"  # the start of a new ship's accounts
        DUE = "due"  # made by a deadline that the reply reached

    change = models.OneToOneField(Change, models.CASCADE, primary_key=True, related_name="entry")
    # Null for what the character began with.
    part = models.ForeignKey(Part, models.CASCADE, null=True, related_name="entries")
    span = models.ForeignKey(Span, models.RESTRICT, related_name="entries")
    # Null if the referee made it on the sheet's page, in which case it outlives the turn's reply.
    reply = models.ForeignKey(Reply, models.CASCADE, null=True, related_name="entries")
    # Only a typed change returns to the draft as a line. The others are worked out again.
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.TYPED)
    # The NPC whom an `npc` change names, and what it did to them, so that it can be undone.
    npc = models.ForeignKey(Npc, models.SET_NULL, null=True, related_name="+")
    made_npc = models.BooleanField(default=False)
    described_npc = models.BooleanField(default=False)
    linked_npc = models.BooleanField(default=False)
    # The plot thread that a `thread` change opened.
    thread = models.ForeignKey(Note, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["change_id"]


class Leg(models.Model):
    """One of a reply's spans other than its last, as when one reply covers a whole jump."""

    span = models.OneToOneField(Span, models.CASCADE, primary_key=True, related_name="leg")
    part = models.ForeignKey(Part, models.CASCADE, related_name="legs")

    class Meta:
        ordering = ["span_id"]


class Waiting(models.Manager["RuleRequest"]):
    """A manager for the rule forms that await the referee now.

    Nothing stores that. It follows from which drafts and replies stand, so discarding or restoring a draft,
    and withdrawing or amending a reply, need do nothing to any form.
    """

    def get_queryset(self) -> "models.QuerySet[RuleRequest]":
        return _waiting().all()


@cache
def _waiting() -> "models.QuerySet[RuleRequest]":
    """Build the queryset once, since it has many conditions and each `rule_requests` is a new manager."""
    standing = Working.objects.filter(
        Q(replies__isnull=False) | Q(drafts__isnull=False, drafts__discarded_at=None)
    )
    elsewhere = Span.objects.filter(
        character=OuterRef("character"), number__gte=OuterRef("span__number")
    ).exclude(world=OuterRef("world"))
    return RuleRequest.stored.filter(
        Q(follows_result=False) | Exists(standing.filter(pk=OuterRef("after"))),
        ~Exists(standing.filter(settled_requests=OuterRef("pk"))),
        ~Exists(elsewhere),
        draft__discarded_at=None,
    )


class RuleRequest(models.Model):
    """A rule's form, filled in for the referee by a mail or by the rule that ran before it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="rule_requests")
    # A player's request lapses when its turn is answered. Any other waits until it is run or dismissed.
    submission = models.ForeignKey(Submission, models.CASCADE, null=True, related_name="rule_requests")
    after = models.ForeignKey(Working, models.CASCADE, null=True, related_name="+")
    rule = models.CharField(max_length=60)
    arguments = models.JSONField(default=dict)
    secret = models.BooleanField(default=False)
    # It waits only while a draft or a reply has the result of `after`. An applicant's has neither.
    follows_result = models.BooleanField(default=False)
    # The results of running it, or one of its alternatives. It waits again if none of them stands.
    settled_by = models.ManyToManyField(Working, related_name="settled_requests")
    # For a rule in a referee's mail that was not run: that mail's draft, and then the reply.
    draft = models.ForeignKey(Draft, models.CASCADE, null=True, related_name="rule_requests")
    reply = models.ForeignKey(Reply, models.CASCADE, null=True, related_name="rule_requests")
    # A form about one world lapses once the character is elsewhere, from the span of its reply on.
    world = models.TextField(blank=True, default="")
    span = models.ForeignKey(Span, models.SET_NULL, null=True, related_name="+")

    objects = Waiting()
    stored = models.Manager["RuleRequest"]()

    class Meta:
        ordering = ["id"]

    @property
    def title(self) -> str:
        return title_of(self.rule)

    @property
    def is_one_click(self) -> bool:
        """Whether its link runs the rule, and does not only open the form. A player's request never does."""
        return bool(self.after_id) and self.rule in AT_ONE_CLICK

    @property
    def misfit(self) -> str:
        """Say what this release cannot use of a form that an earlier one filled in, if anything."""
        if self.rule not in procedures():
            return "Xboat no longer has this rule. Settle it yourself, and dismiss the form."
        known = {argument.name for argument in procedures()[self.rule].arguments}
        unknown = {name.replace("_", " "): text for name, text in self.arguments.items() if name not in known}
        lost = ", ".join(f"“{name.capitalize()}: {text}”" for name, text in unknown.items())
        return f"The rule no longer takes {lost}, so its form opens without that." if lost else ""
