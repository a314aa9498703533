"""The record of what each player was told."""

from django.db import models
from django.utils import timezone

from characters.models import Character
from mailturns.models.seats import Message, Question
from mailturns.models.turns import Part

# The kind of a notice about a scene that is not mailed alone, and waits for the reply to its turn.
WITH_REPLY = "with_reply"
_TITLES = {
    "answer": "Out of character",
    "reply": "Reply",
    "welcome": "Welcome",
    **dict.fromkeys(("correction", "undone"), "Correction"),
    **dict.fromkeys(("met", "no_meeting", "offer"), "Meeting"),
    **dict.fromkeys(("company", "waited", WITH_REPLY), "Scene"),
}


class Told(models.Model):
    """One thing that a character's player was sent. In order, these are the record of what they were told.

    Unlike the mail log it holds no address, and travels in archives. `mailturns.record` writes it.
    """

    character = models.ForeignKey(Character, models.CASCADE, related_name="told", db_index=False)
    # The number of the turn that it answered, or that was open then.
    turn = models.PositiveIntegerField()
    # The kind of mail.
    kind = models.CharField(max_length=20)
    # Its words, less those that `part` or `message` holds.
    text = models.TextField(blank=True)
    # What its status block said.
    status = models.TextField(blank=True)
    # The turn that a reply answered, the question that an answer did, or the message that was sent.
    part = models.OneToOneField(Part, models.CASCADE, null=True, related_name="told")
    question = models.ForeignKey(Question, models.CASCADE, null=True, related_name="told")
    message = models.ForeignKey(Message, models.CASCADE, null=True, related_name="told")
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["character", "turn"], name="told_in_a_turn")]

    @property
    def title(self) -> str:
        if self.message:
            return "Announcement" if self.message.is_announcement else "From the referee"
        return _TITLES.get(self.kind, "From the referee")

    @property
    def words(self) -> str:
        return self.message.text if self.message else self.text

    @property
    def is_markdown(self) -> bool:
        return self.kind in ("answer", "message", "welcome")
