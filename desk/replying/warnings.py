"""A reply leaves the desk only when its writer has seen what the page warns of."""

from django.http import QueryDict

from desk.typed import ids
from mailturns.actions.drafts import Writing
from mailturns.actions.replies import course_of, outlook_of
from mailturns.models import Draft
from mailturns.rules.plays import upkeep_due
from traveller.errors import Refusal


def check_warnings_seen(draft: Draft, form: QueryDict) -> None:
    """Each warning on the page has a hidden field, which names the character that it concerns."""
    if draft.stamp != draft.turn.stamp():
        raise Refusal(
            "Not sent yet. Read what is new in the turn, and see who is in it, before you send again."
        )
    cast, course, writing = draft.turn.characters, course_of(draft), Writing.of(draft)
    warnings = (
        ("warned", [one.other for one in outlook_of(draft).closings], "this reply closes off a meeting"),
        ("far", filter(course.too_far_for, cast), "this reply moves further than its time allows"),
        ("due", (one for one in cast if upkeep_due(one, writing)), "upkeep falls due in this time"),
    )
    for field, concerned, words in warnings:
        if {character.pk for character in concerned} - ids(form, field):
            raise Refusal(f"Not sent yet: {words}, as shown below. Send again to go ahead.")
