"""The totals that a rule's form shows before it is settled, beside the view that they come from."""

from hashlib import sha256
from typing import Any

from django.http import QueryDict

from characters.models import Character, Working
from characters.rolling import Call
from desk.ruleforms import PREFIX, arguments_in
from desk.typed import typed
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from traveller.errors import Refusal
from traveller.labels import refusal_in_labels
from traveller.procedures import Outcome, Procedure
from traveller.summaries import unmarked

NOT_SEEN = "Look over the totals below, and then settle it."


def _digest(outcome: Outcome) -> str:
    return sha256(outcome.totals.encode()).hexdigest()[:16]


def totals_context(
    rule: Procedure, character: Character, writing: Writing, data: QueryDict
) -> dict[str, Any]:
    """Return the context of `view.html` and `totals.html`, from trial runs that log no rolls."""
    assert rule.view
    context: dict[str, Any] = {"view_rule": rule.view}
    try:
        play = play_for(character, writing)
        context["suggestions"] = {
            PREFIX + it.name: it.ask.among_in_play(play) for it in rule.arguments if it.ask.among_in_play
        }
        if (view := rule.view.trial(play, {})).rolls:
            context["is_unseen"] = True
        else:
            context["view"] = view.player
        outcome = rule.trial(play, arguments_in(data, rule))
    except Refusal as refusal:
        return context | {"bottom_line": refusal_in_labels(rule, str(refusal))[1]}
    bill, _, bottom_line = outcome.totals.rpartition("\n\n")
    return context | {
        "bill": bill,
        "bottom_line": unmarked(bottom_line),
        "warning": outcome.warning,
        "digest": _digest(outcome),
    }


def check_totals_were_seen(call: Call, character: Character, writing: Writing, data: QueryDict) -> None:
    """Refuse to settle totals other than those that the form showed. A form that is sent twice may pass."""
    if call.rule.view and not Working.objects.filter(key=call.key).exists():
        outcome = call.rule.trial(play_for(character, writing), call.arguments)
        if typed(data, "totals-seen") != _digest(outcome):
            raise Refusal(NOT_SEEN)
