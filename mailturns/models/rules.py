"""What the rules add to a turn."""

from django.db import models

from characters.models import Change, Character, Working
from mailturns.models.turns import Part, Reply, Submission
from timelines.models import Span
from traveller.catalogue import title_of


class Entry(models.Model):
    """Ties a change of the sheet to its turn, and to the span at whose end it was made."""

    change = models.OneToOneField(Change, models.CASCADE, primary_key=True, related_name="entry")
    # Null for what the character began with.
    part = models.ForeignKey(Part, models.CASCADE, null=True, related_name="entries")
    span = models.ForeignKey(Span, models.RESTRICT, related_name="entries")
    # Null if the referee made it on the sheet's page, in which case it outlives the turn's reply.
    reply = models.ForeignKey(Reply, models.CASCADE, null=True, related_name="entries")

    class Meta:
        ordering = ["change_id"]


class Leg(models.Model):
    """A span on the way to the one with which a turn ends, as when one reply covers a whole jump."""

    span = models.OneToOneField(Span, models.CASCADE, primary_key=True, related_name="leg")
    part = models.ForeignKey(Part, models.CASCADE, related_name="legs")

    class Meta:
        ordering = ["span_id"]


class RuleRequest(models.Model):
    """A procedure's form, filled in for the referee by a mail or by the procedure before it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="rule_requests")
    # A player's lapses when its turn is answered. Any other waits until it is run or dismissed.
    submission = models.ForeignKey(Submission, models.CASCADE, null=True, related_name="rule_requests")
    after = models.ForeignKey(Working, models.CASCADE, null=True, related_name="+")
    rule = models.CharField(max_length=60)
    arguments = models.JSONField(default=dict)
    secret = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    @property
    def title(self) -> str:
        return title_of(self.rule)
