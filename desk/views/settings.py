"""A campaign's settings, and this referee's own."""

from functools import cache
from zoneinfo import available_timezones

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.actions import change_campaign, choose_rule_sets, delete_snippet, save_snippet
from campaign.models import Campaign, Refereeship, Snippet
from desk.confirmations import about_referees
from desk.forms import address_field, form_for, pace_field, receipts_field, refusals_shown_on, text_field
from desk.typed import number
from desk.views.asking import ask_first, offer_undo
from desk.views.guards import Request, referee_view, refusals_flashed
from mailturns.actions import held, referees
from traveller.names import clean_name
from traveller.rule_sets import OPTIONAL


@cache
def time_zones() -> list[tuple[str, str]]:
    named = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [(zone, zone.replace("_", " ")) for zone in ["UTC", *named]]


class CampaignForm(forms.Form):
    name = forms.CharField()
    pace_days = pace_field(
        "The usual pace, in days a turn", help_text="A player who is quiet for longer gets one nudge."
    )


class PlayersMailForm(forms.Form):
    welcome = text_field(
        "Your welcome to a new player",
        rows=5,
        required=False,
        help_text="It opens their first mail, and Xboat adds how to take a turn. Blank: a short greeting.",
    )
    receipts = receipts_field()


class RuleSetsForm(forms.Form):
    used = forms.MultipleChoiceField(
        label="Untick the rules that you do not use. Nothing is lost.",
        choices=[(name, name) for name in OPTIONAL],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )


class MailForm(forms.Form):
    hears = forms.ChoiceField(
        label="Mail me",
        choices=Refereeship.Hears,
        help_text="You can answer by mail only if each turn is mailed to you on its own.",
    )
    digest_hour = forms.TypedChoiceField(
        label="The digest's hour", coerce=int, choices=[(hour, f"{hour:02}:00") for hour in range(24)]
    )
    time_zone = forms.ChoiceField(label="My time zone", choices=time_zones)


class AbsenceForm(forms.Form):
    until = forms.DateField(
        label="Away until",
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        help_text="Blank: I am here.",
    )
    note = forms.CharField(label="A word for the players' receipts", required=False, max_length=200)


class RefereeForm(forms.Form):
    address = address_field("Their mail address", help_text="A referee sees every secret of the campaign.")
    hand_over = forms.BooleanField(
        label="Hand the campaign over: once they accept, I stop refereeing it", required=False
    )


class SnippetForm(forms.Form):
    name = forms.CharField(help_text="The same name again replaces a snippet.")
    text = text_field("Words")


def _act(request: Request, campaign: Campaign, action: str, given: dict) -> None:
    by, done = request.user, "Saved."
    if action == "campaign":
        change_campaign(campaign, **given, by=by)
    elif action == "players":
        referees.choose_players_mail(campaign, **given, by=by)
    elif action == "rules":
        choose_rule_sets(campaign, **given, by=by)
    elif action == "mail":
        referees.choose_mail(campaign, **given, by=by)
    elif action == "absence":
        referees.declare_absence(campaign, **given, by=by)
    elif action == "snippet":
        old = campaign.snippets.filter(name=clean_name(given["name"])).first()
        save_snippet(campaign, **given, by=by)
        if old and old.text != given["text"]:
            _offer_snippet_back(request, old, "replaced")
            return
    elif given["hand_over"]:
        ask_first(request, about_referees.handing_over(campaign, given["address"], by))
        referees.hand_over(campaign, given["address"], by=by)
        asked = request.mail.claim(f"{given['address']} is asked to take over.")
        done = f"{asked} You are the referee until they accept."
    else:
        ask_first(request, about_referees.adding_referee(given["address"]))
        referees.add_referee(campaign, given["address"], by=by)
    messages.success(request, done)


def _offer_snippet_back(request: Request, snippet: Snippet, fate: str) -> None:
    done = f"The snippet “{snippet.name}” is {fate}."
    offer_undo(request, done, request.path, do="snippet", name=snippet.name, text=snippet.text)


def _onward(request: Request, campaign: Campaign) -> HttpResponse:
    still_mine = request.user.campaigns.filter(pk=campaign.pk).exists()
    return redirect("settings", campaign.slug) if still_mine else redirect("home")


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    if "remove" in request.POST:
        with refusals_flashed(request):
            person = get_object_or_404(campaign.referees, pk=number(request.POST["remove"]))
            ask_first(request, about_referees.removing_referee(person, by=request.user))
            referees.remove_referee(campaign, person, by=request.user)
        return _onward(request, campaign)
    if "forget" in request.POST:
        snippet = get_object_or_404(campaign.snippets, pk=number(request.POST["forget"]))
        delete_snippet(snippet, by=request.user)
        _offer_snippet_back(request, snippet, "deleted")
        return _onward(request, campaign)
    if request.POST.get("do") == "call-off":
        referees.call_off_hand_over(campaign, by=request.user)
        messages.success(request, "The hand-over is called off.")
        return _onward(request, campaign)
    mine = campaign.refereeships.get(person=request.user)
    mail = {"hears": mine.hears, "digest_hour": mine.digest_hour, "time_zone": request.user.time_zone}
    away = {"until": mine.away_until, "note": mine.away_note} if mine.is_away else {}
    basics = {"name": campaign.name, "pace_days": campaign.pace_days}
    players = {"welcome": campaign.welcome, "receipts": campaign.receipts}
    used = [name for name in OPTIONAL if name not in campaign.rule_sets_off]
    offered = {
        "campaign": form_for("campaign", CampaignForm, request, initial=basics),
        "players": form_for("players", PlayersMailForm, request, initial=players),
        "rules": form_for("rules", RuleSetsForm, request, initial={"used": used}),
        "mail": form_for("mail", MailForm, request, initial=mail),
        "absence": form_for("absence", AbsenceForm, request, initial=away),
        "referee": form_for("referee", RefereeForm, request),
        "snippet": form_for("snippet", SnippetForm, request),
    }
    for action, form in offered.items():
        if form.is_valid():
            with refusals_shown_on(form):
                _act(request, campaign, action, form.cleaned_data)
                return _onward(request, campaign)
    context = {
        "forms": offered,
        "accepted": held.accepted_addresses(campaign).filter(person=request.user),
        "referees": campaign.refereeships.select_related("person", "successor").order_by("id"),
    }
    return render(request, "desk/settings/settings.html", context)
