"""The pages for two characters: recording, offering or planning a meeting, and a player's request for one."""

from contextlib import suppress
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.models import Campaign
from characters.actions import character_meant
from characters.models import Character
from desk.confirmations import Confirmation, about_timelines, despite
from desk.forms import CastForm, character_field, form_for, place_field, refusals_shown_on
from desk.replying.page import draft_url
from desk.typed import number
from desk.views.asking import ask_first, offer_undo
from desk.views.guards import Request, back_or, referee_view, refusals_flashed
from desk.views.meetings import Pair, add_chains
from desk.views.planner import planner_url, say_drafted
from mailturns.actions import downtime, meetings
from mailturns.actions.mistakes import undo_meeting
from mailturns.actions.scenes import join_scene
from mailturns.actions.turns import open_part
from mailturns.meet_requests import fulfilled_by, met_since
from mailturns.models import MeetRequest, Part
from mailturns.rules.parties import gather
from timelines import checker
from timelines.actions.meetings import meeting_now
from timelines.actions.plans import all_meeting, plan_between, plan_meeting
from timelines.forecasts.forecast import rehearse
from timelines.models import Meeting, Plan, Span
from timelines.rendezvous import Standing
from traveller.errors import Refusal
from traveller.places import Place
from traveller.space.parties import Proposal, Terms


class MeetForm(forms.Form):
    together = forms.BooleanField(label="They stay together in a shared scene", required=False)


class OfferForm(MeetForm):
    to_one = forms.CharField(required=False, max_length=200)
    to_other = forms.CharField(required=False, max_length=200)
    field_order = ["to_one", "to_other"]


class WaveForm(MeetForm):
    """Allows a meeting that the timelines do not."""

    because = forms.CharField(label="Your reason, for the record")
    field_order = ["because"]


class RendezvousForm(forms.Form):
    at = place_field("Where they are to meet")


@referee_view
def page(request: Request, campaign: Campaign, one: int, other: int) -> HttpResponse:
    if one == other:
        raise Http404
    first, second = (get_object_or_404(campaign.characters, pk=pk) for pk in (one, other))
    if "undo" in request.POST:
        return _undo(request, first, second)
    spans, plan = checker.presents([first, second]), plan_between(first, second)
    found = Pair(spans[0], spans[1], checker.judge(first, second))
    shortfall = found.verdict.shortfall
    ahead = spans[1] if not shortfall or shortfall.ahead == other else spans[0]
    proposal = _proposal(campaign, [first, second], plan) if not found.verdict.ok else None
    venue = _venue(plan, ahead, proposal)
    stays = {"together": _stay_together(plan)}
    met_before = meeting_now(first, second)
    presents = [bool(met_before), *((span.pk, span.date, span.place) for span in spans)]
    offered = {
        "meet": form_for("meet", MeetForm, request, initial=stays, depends_on=presents),
        "offer": _offer_form(request, first, second, stays),
        "wave": form_for("wave", WaveForm, request, initial=stays, depends_on=presents),
        "plan": form_for("plan", RendezvousForm, request, initial={"at": venue}),
        "join": form_for("join", forms.Form, request),
    }
    for action, form in offered.items():
        if form.is_valid():
            with refusals_shown_on(form):
                ask_first(request, _confirmation(request, action, form, first, second))
                done = _act(request, action, form, first, second)
                if action in ("meet", "wave") and (met := meeting_now(first, second)):
                    offer_undo(request, done, request.path, undo=met.pk)
                else:
                    messages.success(request, done)
                return redirect("pair", campaign.slug, one, other)
    add_chains(campaign, [found])
    found.together = Part.objects.filter(
        character=first, is_open=True, turn__parts__character=second
    ).exists()
    standing = plan and Standing(plan, spans[0], spans[1], found.verdict)
    context = {
        "pair": found,
        "met": met_before,
        "standing": standing,
        "can_offer": not plan or any(wish.answer == "unasked" for wish in plan.wishes.all()),
        "forms": offered,
        "proposal": proposal,
    }
    return render(request, "desk/meetings/pair.html", context)


def _stay_together(plan: Plan | None) -> bool:
    """Those who meet stay together, unless the referee said otherwise in offering the meeting."""
    return not plan or plan.stay_together or all(wish.answer == "unasked" for wish in plan.wishes.all())


def _undo(request: Request, one: Character, other: Character) -> HttpResponse:
    theirs = Meeting.objects.filter(first__character__in=[one, other], second__character__in=[one, other])
    with refusals_flashed(request):
        if not (meeting := theirs.filter(pk=number(request.POST["undo"])).first()):
            raise Refusal("That meeting has been undone already.")
        ask_first(request, about_timelines.undoing_meeting(meeting, request.user))
        undo_meeting(meeting, by=request.user)
        told = request.mail.claim("Both players are told.")
        messages.success(request, f"{one} and {other} have not met after all. {told}")
    return redirect(request.path)


def _proposal(campaign: Campaign, two: list[Character], plan: Plan | None) -> Proposal | None:
    """Return the way to the rendezvous or, if there is none yet, to the soonest place, if there is one."""
    at = plan.venue if plan else None
    with suppress(Refusal):
        who, terms = (all_meeting(plan), plan.terms) if plan and at else (two, Terms())
        party, _ = gather(campaign, who, terms)
        return party.meeting_at(at) if at else party.proposals(1)[0]
    return None


def _venue(plan: Plan | None, ahead: Span, proposal: Proposal | None) -> Place | None:
    """Return the place to suggest for a rendezvous."""
    if plan and plan.venue:
        return plan.venue
    if proposal and proposal.place.world != ahead.world:
        return proposal.place
    return Place(ahead.place, ahead.world) if ahead.world else None


def _offer_form(request: Request, one: Character, other: Character, initial: dict[str, Any]) -> OfferForm:
    words = {"to_one": meetings.introduction(other, to=one), "to_other": meetings.introduction(one, to=other)}
    form = form_for("offer", OfferForm, request, initial=initial | words)
    for name, reader in (("to_one", one), ("to_other", other)):
        form.fields[name].label = f"{reader} is offered a meeting with"
    return form


def _confirmation(
    request: Request, action: str, form: forms.Form, one: Character, other: Character
) -> Confirmation | None:
    """Return a question if the meeting has a warning. Tying two clocks can rule out other meetings."""
    if action in ("meet", "wave"):
        # A wait passes time for the companions too.
        cast = dict.fromkeys([*open_part(one).turn.characters, *open_part(other).turn.characters])
        forecast = rehearse(one.campaign, cast, lambda: _meet(request, form, one, other))
        return despite(forecast, f"Record the meeting of {one} and {other}?", "Record it")
    if action == "offer" and checker.judge(one, other).ok:
        forecast = rehearse(one.campaign, [one, other], lambda: _meet(request, form, one, other))
        return despite(forecast, "Offer it, though the meeting would do this?", "Offer it")
    return None


def _meet(request: Request, form: forms.Form, one: Character, other: Character) -> None:
    because, together = form.cleaned_data.get("because", ""), form.cleaned_data["together"]
    wait = "wait" in request.POST
    meetings.meet(one, other, wait=wait, wave_because=because, together=together, by=request.user)


def _act(request: Request, action: str, form: forms.Form, one: Character, other: Character) -> str:
    """Do what the form asks, and return the words that say so."""
    typed, by = form.cleaned_data, request.user
    if action == "offer":
        introductions = {one.pk: typed["to_one"], other.pk: typed["to_other"]}
        meetings.offer_meeting(one, other, introductions=introductions, together=typed["together"], by=by)
        return request.mail.claim("The meeting is offered.")
    if action == "plan":
        plan_meeting(one, other, at=typed["at"], by=by)
        return "The rendezvous is planned. The queue keeps track of it, and the players have not been told."
    if action == "join":
        join_scene(one, other, by=by)
        return f"{one} and {other} now share a scene."
    _meet(request, form, one, other)
    return f"{one} and {other} have met. " + request.mail.claim("Both players are told.")


@referee_view
@require_POST
def change_plan(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    plan = get_object_or_404(campaign.plans, pk=pk)
    with refusals_flashed(request):
        if "everyone" in request.POST:
            say_drafted(request, downtime.draft_all_downtime(plan, by=request.user))
            return redirect(planner_url(campaign, all_meeting(plan), plan.terms, plan.venue))
        if "downtime" in request.POST:
            members = campaign.characters.filter(wishes__plan=plan)
            character = get_object_or_404(members, pk=number(request.POST["downtime"]))
            return redirect(draft_url(downtime.draft_downtime(plan, character, by=request.user)))
        ask_first(request, about_timelines.dropping_plan(plan, request.user))
        meetings.drop_plan(plan, by=request.user)
        messages.success(request, "The plan is dropped.")
    return redirect("queue", campaign.slug)


class RequestForm(CastForm):
    other = character_field("The character meant")
    # A choice and not a box, so that a POST which lacks it is not taken for "No".
    together = forms.TypedChoiceField(
        label="Once they meet",
        choices=[("yes", "They share a scene"), ("no", "Each goes on alone")],
        coerce=lambda choice: choice == "yes",
        required=False,
        empty_value=None,
    )


def _agree(request: Request, asked: MeetRequest, meant: Character | None) -> HttpResponse:
    """Offer the meeting in one click. If there is more to decide, show the request instead."""
    asker, slug = asked.character, asked.character.campaign.slug
    if asked.settled_at or not (meant and checker.judge(asker, meant).ok) or meant in met_since(asked):
        return redirect("request", slug, asked.pk)
    with refusals_flashed(request):
        by, question = request.user, "Offer it, though the meeting would do this?"
        forecast = rehearse(
            asker.campaign, [asker, meant], lambda: meetings.meet(asker, meant, together=True, by=by)
        )
        ask_first(request, despite(forecast, question, "Offer it"))
        meetings.settle_request(asked, meant, together=True, by=by)
        if meeting_now(asker, meant):
            messages.success(request, f"{asker} and {meant} have met, and share a scene.")
            return redirect("reply", slug, asker.pk)
        asks = request.mail.claim(f"The meeting is offered to {meant}’s player.")
        messages.success(request, f"{asks} If they accept, the two share a scene, which comes to your queue.")
    return back_or(request, "queue", slug)


@referee_view
def request_to_meet(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    asked = get_object_or_404(MeetRequest, character__campaign=campaign, pk=pk)
    others = campaign.characters.exclude(pk=asked.character_id)
    meant = character_meant(asked.name, others)
    form = form_for("offer", RequestForm, request, cast=others, initial={"other": meant})
    fulfilled = fulfilled_by(asked)
    if request.POST.get("do") == "agree":
        return _agree(request, asked, meant)
    if request.POST.get("do") == "refuse":
        with refusals_flashed(request):
            question = None if fulfilled else about_timelines.turning_down(asked, request.user)
            ask_first(request, question)
            meetings.settle_request(asked, None, by=request.user)
            told = request.mail.claim(
                f"{asked.character}’s player is told that there is no meeting, and not why."
            )
            messages.success(
                request, f"{asked.character} has met {fulfilled} since. {told}" if fulfilled else told
            )
        return back_or(request, "queue", campaign.slug)
    if form.is_valid():
        other = form.cleaned_data["other"]
        with refusals_shown_on(form):
            meetings.settle_request(asked, other, together=form.cleaned_data["together"], by=request.user)
            if other in met_since(asked):
                messages.success(request, f"{asked.character} and {other} have met.")
            else:
                messages.success(request, request.mail.claim(f"The meeting is offered to {other}’s player."))
            return back_or(request, "pair", campaign.slug, asked.character_id, other.pk)
    context: dict[str, object] = {
        "asked": asked,
        "form": form,
        "fulfilled": fulfilled,
        "met": [] if meant else met_since(asked),
    }
    if meant:
        first, second = checker.presents([asked.character, meant])
        context["pair"] = Pair(first, second, checker.judge(asked.character, meant))
    return render(request, "desk/meetings/request.html", context)
