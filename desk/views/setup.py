"""The operator's page for playing from an ordinary mailbox."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign.models import Campaign
from desk.confirmations import about_mail
from desk.forms import form_for
from desk.mailbox_form import MailboxForm, as_saved
from desk.views.asking import ask_first, may_ask
from desk.views.guards import Request, referee_view, refusals_flashed
from desk.views.offers import MAILINGS, offers, take_offer
from mailturns.actions.mailbox import count_real_unsent, forget_mailbox, is_move, use_mailbox
from mailturns.actions.new_mailbox import count_reply_holders
from mailturns.doctor.checks import examine_site
from mailturns.doctor.findings import Finding
from mailturns.doctor.logins import try_imap, try_smtp
from mailturns.doctor.loop import describe_round_trip
from mailturns.jobs import triggers
from mailturns.probes import (
    PATIENCE,
    TripOutcome,
    is_round_trip_under_way,
    outcome_so_far,
    save_outcome,
    watched_round_trip,
)
from mailturns.setup import PLUS_ADDRESSES, mail_setup, saved_setup, set_by_environment
from mailturns.transports.mailbox.services import NO_OUTLOOK, SERVICES
from mailturns.transports.mailbox.state import mailbox_error

WAIT_SECONDS = 45
SETTING_NAMES = {
    "XBOAT_ADDRESS": "the address",
    "EMAIL_URL": "the way out",
    "IMAP_URL": "the mailbox",
    PLUS_ADDRESSES: "whether plus-addresses are used",
}
UNCONFIRMED_MOVE = (
    "This is another address or mailbox, so replies to the game’s earlier mail would not reach Xboat. "
    "To go ahead, tick “Move the game” below and give the password again."
)


@never_cache
@sensitive_post_parameters("password")
@may_ask
def page(request: Request) -> HttpResponse:
    if not request.user.is_operator:
        raise Http404
    form, findings = form_for("save", MailboxForm, request, initial=dict(as_saved())), []
    action = request.POST.get("do")
    if form.is_valid():
        findings = _check(form)
        if form.is_valid() and all(finding.ok for finding in findings):
            use_mailbox(form.setup)
            messages.success(request, "Both logins work, and the settings are saved.")
            return redirect("setup")
    elif action == "forget":
        with refusals_flashed(request):
            ask_first(request, about_mail.forgetting_mailbox())
            _forget(request)
        return redirect("setup")
    elif action in MAILINGS:
        take_offer(request, request.user.campaigns.all())
        return redirect("setup")
    elif action == "test":
        saves = "IMAP_URL" in saved_setup() and not settings.XBOAT_SEVERAL_HOSTS
        findings = list(examine_site(wait=WAIT_SECONDS, saves=saves))
    # Before the settings are read, since it may change them.
    round_trip = {} if request.method == "POST" else _round_trip()
    context = {"form": form, "findings": findings, **round_trip, **_at_present(request)}
    return render(request, "desk/setup/setup.html", context)


@referee_view
@require_POST
def catch_up(request: Request, campaign: Campaign) -> HttpResponse:
    """Send one of the set-up page's mailings for one campaign, whose referee need not be the operator."""
    if request.POST.get("do") in MAILINGS:
        take_offer(request, [campaign])
    return redirect("queue", campaign.slug)


def _check(form: MailboxForm) -> list[Finding]:
    if not form.cleaned_data["is_moving"] and is_move(form.setup) and count_reply_holders():
        form.add_error(None, UNCONFIRMED_MOVE)
        return []
    return [try_smtp(form.setup["EMAIL_URL"]), try_imap(form.setup["IMAP_URL"])]


def _forget(request: Request) -> None:
    if count := forget_mailbox():
        kept = (
            "1 unsent mail is kept, and leaves" if count == 1 else f"{count} unsent mails are kept, and leave"
        )
        messages.warning(request, f"The password is forgotten. {kept} once mail is set up again.")
    else:
        messages.success(request, "The saved address and password are forgotten.")


def _round_trip() -> dict[str, Any]:
    """Return the context that tells how the test mail is doing, if one has been sent."""
    if triggers.runs_inline() and is_round_trip_under_way():
        triggers.run_here(triggers.SWEEP)  # no worker is fetching
    if (trip := watched_round_trip()) is None:
        return {}
    outcome = outcome_so_far(trip)
    save_outcome(trip, outcome)
    return {
        "round_trip": describe_round_trip(trip, outcome, PATIENCE.seconds),
        "is_waiting": outcome == TripOutcome.WAITING,
    }


def _at_present(request: Request) -> dict[str, Any]:
    setup, saved = mail_setup(), saved_setup()
    return {
        "address": setup.address,
        "way_out": urlsplit(setup.email_url).hostname or setup.provider,
        "mailbox": urlsplit(setup.imap_url).hostname,
        "has_plus_addresses": setup.has_plus_addresses,
        "fetch_error": mailbox_error(),
        "may_save": not settings.XBOAT_SEVERAL_HOSTS,
        "is_saved": bool(saved),
        "has_password": "EMAIL_URL" in saved,
        "unsent": count_real_unsent(),
        "reply_holders": count_reply_holders,
        "offers": offers(request.user.campaigns.all()),
        "overridden": {SETTING_NAMES[name]: winner for name, winner in set_by_environment().items()},
        "services": SERVICES.values(),
        "no_outlook": NO_OUTLOOK,
        "wait": WAIT_SECONDS,
    }
