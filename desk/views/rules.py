"""The reply page's requests about rules: fetch a form or its odds, put a result in or out, dismiss one."""

from uuid import uuid4

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from campaign.models import Campaign
from desk.confirmations import about_characters
from desk.replying.form import ReplyForm
from desk.replying.page import cast_for_rules, draft_url
from desk.replying.rules import outlook_of_rule
from desk.ruleforms import rule_form
from desk.typed import key_in
from desk.views.asking import ask_first
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.actions.drafts import save_draft
from mailturns.actions.rules import dismiss_request, put_back, take_out
from mailturns.actions.turns import open_part
from mailturns.models import RuleRequest
from mailturns.writing import Writing

TAKEN_OUT = "The result is taken out. The time, the place and anything that you reworded stay as they were."


@referee_view
def fields(request: Request, campaign: Campaign) -> HttpResponse:
    return render(request, "desk/rules/rule_fields.html", rule_form(campaign, request.GET))


@referee_view
@require_POST
def odds(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Return the chance of success, or the totals, for the posted reply form's rule. It changes nothing."""
    cast, writing = cast_for_rules(campaign, pk), ReplyForm(request.POST).writing
    outlook = outlook_of_rule(cast, writing, request.POST)
    parts = ("view", "totals") if "totals" in outlook else ()
    html = {part: render_to_string(f"desk/rules/{part}.html", outlook) for part in parts}
    return JsonResponse({"odds": outlook["odds"], **html})


@referee_view
@require_POST
def dismiss(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    asked = get_object_or_404(RuleRequest, character__campaign=campaign, pk=pk)
    with refusals_flashed(request):
        ask_first(request, about_characters.dismissing(asked))
        dismiss_request(asked, by=request.user)
    return redirect("reply", campaign.slug, asked.character_id)


@referee_view
@require_POST
def put_in_draft(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Put a result in the draft, as its summary or `in-full`, or else `take-out` what was put in."""
    working = get_object_or_404(campaign.workings, pk=pk, by_player=False, character__isnull=False)
    assert working.character
    turn, key = open_part(working.character).turn, key_in(request.POST, "key") or uuid4()
    draft = turn.drafts.filter(key=key).first()
    with refusals_flashed(request):
        draft = draft or save_draft(
            working.character, Writing(), stamp=turn.stamp(), key=key, by=request.user
        )
        if "take-out" in request.POST:
            take_out(draft, working, by=request.user)
            messages.success(request, TAKEN_OUT)
        else:
            put_back(draft, working, in_full="in-full" in request.POST, by=request.user)
    return redirect(draft_url(draft)) if draft else redirect("reply", campaign.slug, working.character_id)
