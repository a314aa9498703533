"""Signing in by a mailed link, and signing out."""

from django import forms
from django.conf import settings
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.encoding import iri_to_uri
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign.limits import HourlyLimit, TooMany
from campaign.models import Person, Refereeship
from campaign.signin import CONSOLE_LIFE, find_link, person_for, use_link
from desk.forms import address_field, form_for, refusals_shown_on
from desk.proxies import client_of
from desk.views.guards import slow_down
from mailturns.outbox.to_anyone import mail_link
from mailturns.setup import mail_setup

ASKING = HourlyLimit(20, "sign-in links have been asked for from your network")
MISSING = HourlyLimit(20, "used or expired links have been opened from your network")
WANTED = "xboat_wanted"


class SignInForm(forms.Form):
    email = address_field("Your mail address")


@login_not_required
@never_cache
def ask(request: HttpRequest) -> HttpResponse:
    """Mail a sign-in link. The page is the same for any address, so that it tells nobody who plays here."""
    form = form_for("ask", SignInForm, request)
    context = {"form": form, "has_way_out": mail_setup().has_way_out}
    if form.is_valid():
        try:
            ASKING.spend(client_of(request))
        except TooMany as refusal:
            return slow_down(request, "desk/home/signin.html", context, refusal)
        mail_link(form.cleaned_data["email"])
    response = render(
        request, "desk/home/signin.html", {**context, "asked": form.is_valid() or "asked" in request.GET}
    )
    if form.is_valid():
        response["Content-Location"] = f"{request.path}?asked"
    # A cookie, since a session would cost a row for every passer-by.
    if wanted := _own_page(request.GET.get("next", "")):
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(WANTED, wanted, CONSOLE_LIFE, secure=secure, httponly=True, samesite="Lax")
    return response


def _own_page(url: str) -> str:
    is_ours = url.startswith("/") and url_has_allowed_host_and_scheme(url, allowed_hosts=None)
    return iri_to_uri(url) if is_ours else ""


@login_not_required
@never_cache
def follow_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Sign in by a link. GET only shows a button, since mail scanners open links."""
    link = find_link(secret)
    if link is None:
        return _spent(request)
    person = person_for(link)
    form: forms.Form = forms.Form(request.POST if request.method == "POST" else None)
    if person is None:
        first = Refereeship.objects.filter(person__is_demo=False).order_by("id").first()
        likely = {"email": first.person.email} if first else {}
        form = SignInForm(likely | request.POST.dict() if form.is_bound else None, initial=likely)
    if form.is_valid():
        with refusals_shown_on(form):
            person = use_link(link, first_operator=form.cleaned_data.get("email", ""))
            return _sign_in(request, person)
    return render(request, "desk/home/signin_link.html", {"form": form, "person": person})


def _spent(request: HttpRequest) -> HttpResponse:
    """Say that a link is used up or unknown, and limit how often.

    Good links are never limited: none can be guessed, and any page could make a browser open bad ones.
    """
    try:
        MISSING.spend(client_of(request))
    except TooMany as refusal:
        return slow_down(request, "desk/home/signin_spent.html", {}, refusal)
    return render(request, "desk/home/signin_spent.html", status=410)


def _sign_in(request: HttpRequest, person: Person) -> HttpResponse:
    # Nothing else makes a session, so clearing here keeps the table small.
    request.session.clear_expired()
    login(request, person)
    wanted = _own_page(request.COOKIES.get(WANTED, ""))
    response = redirect(wanted) if wanted else _landing(person)
    response.delete_cookie(WANTED, samesite="Lax")
    return response


def _landing(person: Person) -> HttpResponse:
    campaigns = list(person.campaigns.all()[:2])
    return redirect("queue", campaigns[0].slug) if len(campaigns) == 1 else redirect("home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    logout(request)
    return redirect("signin")
