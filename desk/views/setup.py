"""The operator's page for playing from an ordinary mailbox."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from desk.forms import form_for
from desk.mailbox_form import MailboxForm, as_saved
from desk.views.guards import Request
from mailturns.doctor.logins import try_imap, try_smtp
from mailturns.doctor.rounds import examine_site
from mailturns.setup import forget_setup, mail_setup, save_setup, saved_setup, set_by_environment
from mailturns.transports.mailbox.services import NO_OUTLOOK, SERVICES
from mailturns.transports.mailbox.state import mailbox_error

WAIT_SECONDS = 45
SETTING_NAMES = {"XBOAT_ADDRESS": "the address", "EMAIL_URL": "the way out", "IMAP_URL": "the mailbox"}


@never_cache
@sensitive_post_parameters("password")
def page(request: Request) -> HttpResponse:
    if not request.user.is_operator:
        raise Http404
    form, findings = form_for("save", MailboxForm, request, initial=dict(as_saved())), []
    if form.is_valid():
        findings = [try_smtp(form.setup["EMAIL_URL"]), try_imap(form.setup["IMAP_URL"])]
        if all(finding.ok for finding in findings):
            save_setup(form.setup)
            messages.success(request, "Both logins work, and the settings are saved.")
            return redirect("setup")
    elif request.POST.get("do") == "forget":
        forget_setup()
        messages.success(request, "The saved address and password are forgotten.")
        return redirect("setup")
    elif request.POST.get("do") == "test":
        findings = list(examine_site(wait=WAIT_SECONDS))
    setup = mail_setup()
    context = {
        "form": form,
        "findings": findings,
        "address": setup.address,
        "way_out": urlsplit(setup.email_url).hostname or setup.provider,
        "mailbox": urlsplit(setup.imap_url).hostname,
        "fetch_error": mailbox_error(),
        "may_save": not settings.XBOAT_SEVERAL_HOSTS,
        "is_saved": bool(saved_setup()),
        "overridden": {SETTING_NAMES[name]: winner for name, winner in set_by_environment().items()},
        "services": SERVICES.values(),
        "no_outlook": NO_OUTLOOK,
        "wait": WAIT_SECONDS,
    }
    return render(request, "desk/setup.html", context)
