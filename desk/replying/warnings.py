"""Stops a reply from being sent until its writer has seen the page's warnings."""

from django.http import QueryDict

from desk.typed import ids
from mailturns.actions.replies import forecast_reply
from mailturns.models import Draft
from mailturns.rules.deadlines import other_warnings, warned_of
from mailturns.rules.plays import upkeep_due
from mailturns.writing import Writing
from timelines.forecasts.forecast import Caution
from traveller.errors import Refusal

# A form of release 0.1.0 names a warning of these kinds by its character, in these fields.
_FIELDS_BY_ID = {"meeting": "warned", "far": "far"}


def _was_shown(warning: Caution, form: QueryDict) -> bool:
    by_id = ids(form, _FIELDS_BY_ID.get(warning.kind, ""))
    return warning.key in form.getlist("warned") or warning.about in by_id


def check_warnings_seen(draft: Draft, form: QueryDict) -> None:
    """Refuse unless the page showed every warning and any upkeep that is due. Its hidden fields list them."""
    if draft.stamp != draft.turn.stamp():
        raise Refusal(
            "Not sent yet. Read what is new in the turn, and see who is in it, before you send again."
        )
    cast, writing = draft.turn.characters, Writing.of(draft)
    if {one.pk for one in cast if upkeep_due(one, writing)} - ids(form, "due"):
        raise Refusal("Not sent yet: upkeep falls due in this time, as shown below. Send again to go ahead.")
    warnings = other_warnings(forecast_reply(cast[0], writing, by=draft.author))
    warnings += filter(None, (one.warning for one in warned_of(cast, writing)))
    if not all(_was_shown(warning, form) for warning in warnings):
        raise Refusal("Not sent yet: this reply has a new warning, as shown below. Send again to go ahead.")
