"""Runs a rule for the reply page's script, `rules.js`, and answers with the parts of the page that change."""

import json
from dataclasses import replace
from typing import Any
from uuid import uuid4

from django.http import HttpResponse, QueryDict
from django.shortcuts import render

from campaign.models import Campaign
from characters.models import Character
from characters.rolling import Call
from characters.sheets import sheet_of
from desk.replying.form import ReplyForm
from desk.replying.page import cast_for_rules
from desk.replying.rules import chosen_character, open_rule_context, results_context
from desk.replying.totals import check_totals_were_seen
from desk.ruleforms import as_query, call_in, left_open
from desk.typed import key_in, number, typed
from desk.views.guards import Request, referee_view
from mailturns.actions.drafts import AlreadySent, save_draft
from mailturns.actions.rules import put_back, referees_workings_for, run_into_draft, take_out
from mailturns.commands.lines import referees_call_on
from mailturns.models import Draft
from mailturns.writing import Writing
from traveller.errors import Refusal
from traveller.readout import in_place_of_lines

SECOND_DRAFT = "Your words have become a second draft. Reload to see both, or try again to go on."


@referee_view
def rule(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """A GET gives a rule's form. A POST saves the reply form, and then does what its `do` asks."""
    cast = cast_for_rules(campaign, pk)
    if request.method != "POST":
        return render(request, "desk/rules/open_rule.html", open_rule_context(cast, request.GET))
    form = ReplyForm(request.POST)
    try:
        draft = save_draft(cast[0], form.writing, **form.origin, by=request.user)
    except AlreadySent as sent:
        return render(request, "desk/rules/open_rule.html", open_rule_context(cast, request.POST, sent))
    step = _move_result if request.POST.get("do") == "result" else _run
    context = step(request, cast, draft, form)
    writing = Writing.of(draft)
    context |= results_context(cast, writing, draft.turn)
    context["draft_now"] = json.dumps(_for_the_script(draft, form.writing, writing))
    return render(request, "desk/rules/ran.html", {**context, "key": draft.key, "writing": writing})


def _run(request: Request, cast: list[Character], draft: Draft, form: ReplyForm) -> dict[str, Any]:
    """Run the open form, or the typed line. A line that its rule refuses comes back as that rule's form."""
    data: QueryDict = request.POST
    try:
        if data.get("do") == "line":
            call = referees_call_on(typed(data, "line"), sheet_of(chosen_character(cast, data)), cast)
            call = replace(call, key=key_in(data, "roll-key") or uuid4())
            data = _as_form(call, data)
        else:
            call = call_in(data)
        if form.origin["key"] not in (None, draft.key):
            raise Refusal(SECOND_DRAFT)
        if unfilled := left_open(call.rule, data):
            raise Refusal(f"{unfilled[0].name}: Fill in “{unfilled[0].ask.label}”.")
        answering, to_all = form.cleaned_data["answering"], "to-all" in data and len(cast) > 1
        subject = chosen_character(cast, data)
        check_totals_were_seen(call, subject, Writing.of(draft), data)
        run_into_draft(draft, subject, call, answering=answering, to_all=to_all, by=request.user)
    except Refusal as refusal:
        return open_rule_context(cast, data, refusal)
    return {"latest_key": call.key, "is_view": call.rule.is_view}


def _as_form(call: Call, data: QueryDict) -> QueryDict:
    choices = {name: typed(data, name) for name in ("for", "to-all")}
    return QueryDict(as_query(call.rule.name, call.arguments, secret=call.secret, **choices))


def _move_result(request: Request, cast: list[Character], draft: Draft, form: ReplyForm) -> dict[str, Any]:
    """Put a result in the draft, as its summary or `in-full`, or else `take-out` what was put in."""
    working = referees_workings_for(cast).filter(pk=number(typed(request.POST, "result"))).first()
    how = typed(request.POST, "how")
    try:
        if working is None:
            raise Refusal("That result belongs to a turn that has been answered.")
        if how == "take-out":
            take_out(draft, working, by=request.user)
        else:
            put_back(draft, working, in_full=how == "in-full", by=request.user)
    except Refusal as refusal:
        return {"refusal": refusal}
    return {"latest_key": working.key}


def _texts(writing: Writing) -> dict[str, str]:
    """Return the texts that a rule may change, by the names of their fields."""
    return {
        **{name: getattr(writing, name) for name in ("prose", "way", "time", "place")},
        **{f"aside-{pk}": text for pk, text in writing.asides.items()},
        **{f"changes-{pk}": text for pk, text in writing.changes.items()},
    }


def _for_the_script(draft: Draft, shown: Writing, stored: Writing) -> dict[str, Any]:
    """Return the draft's version, and each text that the page must change in order to have that version."""
    was, now = _texts(shown), _texts(stored)
    texts = {name: (was.get(name, ""), now.get(name, "")) for name in was | now}
    folded = {f"changes-{pk}" for pk, lines in stored.changes.items() if in_place_of_lines(lines)}
    edits = [
        {"name": name, "was": old, "now": new, "isFolded": name in folded}
        for name, (old, new) in texts.items()
        if old != new
    ]
    return {"key": str(draft.key), "version": draft.version, "warning": draft.warning, "edits": edits}
