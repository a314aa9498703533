"""The Held mail pages: incoming mail that was stopped, and outgoing mail that has not left."""

from typing import Any

from django.contrib import messages
from django.core.signing import BadSignature, Signer
from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaign.models import Campaign, Person
from desk.confirmations import about_mail
from desk.paging import page_of
from desk.typed import number
from desk.views.asking import ask_first, may_ask, offer_undo
from desk.views.guards import Request, back_or, download, referee_view, refusals_flashed
from mailturns.actions import held, unsent
from mailturns.models import IncomingMail, OutgoingMail
from mailturns.reading import OverLimit, read_mail
from mailturns.routing import campaigns_concerned
from traveller.errors import Refusal
from traveller.figures import counted

A_PAGE = 50


def _trays(request: Request, mails: QuerySet[IncomingMail]) -> dict[str, Any]:
    stopped = mails.filter(state__in=held.STOPPED).select_related("token__character")
    waiting = stopped.filter(state__in=held.WAITING).order_by("id")
    return {
        "page": page_of(request, waiting, A_PAGE),
        "refused": stopped.exclude(state__in=held.WAITING).order_by("-id")[:A_PAGE],
    }


@referee_view
def tray(request: Request, campaign: Campaign) -> HttpResponse:
    outgoing = campaign.outgoing.select_related("character", "part")
    stuck = list(unsent.stuck(outgoing).order_by("id")[:A_PAGE])
    context = {
        **_trays(request, campaign.incoming.all()),
        "restored": outgoing.filter(state=OutgoingMail.State.RESTORED).order_by("id")[:A_PAGE],
        "unsent": stuck,
        "lacking_files": [mail for mail in stuck if unsent.lacks_files(mail)],
    }
    return render(request, "desk/mail/mail.html", context)


@never_cache
def unplaced(request: Request) -> HttpResponse:
    """Show the operator the stopped mail that belongs to no campaign."""
    if not request.user.is_operator:
        raise Http404
    return render(request, "desk/mail/mail.html", _trays(request, IncomingMail.objects.filter(campaign=None)))


def _visible(request: Request, pk: int) -> IncomingMail:
    allowed = Q(campaign__in=request.user.campaigns.all())
    if request.user.is_operator:
        allowed |= Q(campaign=None)
    mail = get_object_or_404(IncomingMail.objects.filter(allowed), pk=pk)
    if mail.campaign:
        request.campaign = mail.campaign
    return mail


@never_cache
@may_ask
def incoming(request: Request, pk: int) -> HttpResponse:
    mail = _visible(request, pk)
    campaign = mail.campaign
    if request.method == "POST":
        with refusals_flashed(request):
            if request.POST.get("do") == "accept":
                _accept(request, mail)
            else:
                messages.success(request, _act(request, mail))
        return redirect("held", campaign.slug) if campaign else redirect("unplaced")
    context: dict[str, Any] = {"mail": mail, "stopped": mail.state in held.STOPPED}
    context["acceptable"] = mail.token or held.is_application(mail)
    try:
        context["reading"] = read_mail(mail.raw)
    except OverLimit:
        context["reading"] = None
    if campaign:
        context["cast"] = (
            campaign.characters.exclude(player=None).select_related("player").order_by("name_key")
        )
    else:
        context["campaigns"] = _destinations(request, mail)
    return render(request, "desk/mail/incoming.html", context)


def _destinations(request: Request, mail: IncomingMail) -> list[Campaign]:
    """Return the campaigns that a mail with no campaign can be passed to."""
    return sorted({*campaigns_concerned(mail), *request.user.campaigns.all()}, key=str)


def _accept(request: Request, mail: IncomingMail) -> None:
    if known := held.accept_held(mail, by=request.user):
        done = f"The mail is accepted, and {known.address} is remembered. Undo forgets only the address."
        offer_undo(request, done, reverse("senders", args=[known.campaign.slug]), unaccept=known.pk)
    else:
        messages.success(request, "The mail is accepted.")


def _act(request: Request, mail: IncomingMail) -> str:
    action, target, by = request.POST.get("do"), number(request.POST.get("to", "")), request.user
    if action == "give" and mail.campaign:
        character = get_object_or_404(mail.campaign.characters, pk=target)
        held.give_to_character(mail, character, by=by)
        return f"The mail goes to {character}’s turn."
    if action == "pass":
        campaign = get_object_or_404(Campaign, pk=target)
        is_offered = campaign in _destinations(request, mail)  # a question would give away any other's name
        ask_first(request, about_mail.passing_mail(mail, campaign) if is_offered else None)
        held.pass_to_campaign(mail, campaign, by=by)
        return "The mail is now held in that campaign."
    if action == "replay":
        held.replay(mail, by=by)
        return "The mail goes through the checks again."
    if action == "discard":
        held.discard(mail, by=by)
        return "The mail is discarded."
    if action == "delete":
        ask_first(request, about_mail.deleting_mail(mail))
        held.delete(mail, by=by)
        return "The mail is deleted from Xboat."
    raise Http404


@referee_view
@require_POST
def senders(request: Request, campaign: Campaign) -> HttpResponse:
    """Forget an accepted address, or undo that."""
    # Signed, since a referee who could accept any address would be shown its mail to the game.
    signer, by = Signer(salt=f"senders {campaign.pk}"), request.user
    with refusals_flashed(request):
        if "reaccept" in request.POST:
            try:
                person, address = signer.unsign_object(request.POST["reaccept"])
            except BadSignature:
                raise Http404 from None
            held.accept_address(campaign, get_object_or_404(Person, pk=person), address, by=by)
            messages.success(request, f"{address} is remembered again.")
        else:
            known = held.forget_accepted(campaign, number(request.POST.get("unaccept", "")), by=by)
            done = f"{known.address} is forgotten. Its next mail will be held."
            signed = signer.sign_object([known.person_id, known.address])
            offer_undo(request, done, request.path, reaccept=signed, back=request.POST.get("back", ""))
    return back_or(request, "held", campaign.slug)


@never_cache
def original(request: Request, pk: int) -> HttpResponse:
    return download(_visible(request, pk).raw, "application/octet-stream", f"mail-{pk}.eml")


@referee_view
@require_POST
def send_now(request: Request, campaign: Campaign) -> HttpResponse:
    if request.POST.get("do") == "release":
        under_way, count = 0, unsent.release_restored(campaign, by=request.user)
    else:
        under_way = unsent.stuck(campaign.outgoing.filter(claimed=True)).count()
        count = unsent.send_now(campaign, by=request.user)
    news = [f"Trying again with {counted(count, 'mail')}."] if count else []
    if under_way:
        news.append(f"The server is still being handed {counted(under_way, 'mail')}.")
    messages.success(request, " ".join(news) or "No mail is waiting any more.")
    return redirect("held", campaign.slug)


@referee_view
@require_POST
def outgoing(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Send a stuck mail again, with or without its missing files, or give up on it."""
    mail, action = get_object_or_404(campaign.outgoing, pk=pk), request.POST.get("do")
    with refusals_flashed(request):
        if mail.claimed:
            raise Refusal("Nothing was changed: that mail is being handed to the server.")
        if action == "again":
            unsent.send_again(mail, by=request.user)
        elif action == "without-files":
            ask_first(request, about_mail.sending_without_files(mail))
            unsent.send_without_missing_files(mail, by=request.user)
        else:
            ask_first(request, about_mail.giving_up(mail))
            unsent.give_up(mail, by=request.user)
    return redirect("held", campaign.slug)
