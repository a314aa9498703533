"""The reply page: a character's open turn, and the draft that answers it."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.html import escape

from campaign.models import Campaign
from characters.sheets import sheets_of
from desk.replying.conversation import OLDER_AT_A_TIME, load_conversation, load_files
from desk.replying.form import ReplyForm
from desk.replying.page import draft_url, open_cast, show_page
from desk.replying.send_status import report_on_reply
from desk.replying.time_and_place import outlook_context
from desk.typed import key_in, number, typed
from desk.views.guards import Request, framed_mail, referee_view, refusals_flashed
from desk.views.reply_buttons import say_discarded, submit
from mailturns.actions import replies
from mailturns.actions.drafts import discard_draft, restore_draft
from mailturns.models import Draft
from mailturns.models.turns import names_of
from mailturns.outbox.message import as_page
from traveller.errors import Refusal


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    if request.method == "POST":
        return submit(request, get_object_or_404(campaign.characters, pk=pk))
    return show_page(request, campaign, pk, key_in(request.GET, "draft"), request.GET)


@referee_view
def outlook(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Render the part of the page that depends on the time and place, as they are typed."""
    cast = open_cast(campaign, pk)
    sheets, now = sheets_of(cast), [one.clock.present for one in cast]
    context = outlook_context(sheets, ReplyForm(request.GET).writing, request.GET, now)
    return render(request, "desk/reply/outlook.html", context)


@referee_view
def earlier_turns(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """Render older turns of the conversation: as a part of the reply page for htmx, or else as a page."""
    cast = open_cast(campaign, pk)
    skip = number(request.GET.get("skip", ""))
    conversation = load_conversation(cast, skip=skip, count=OLDER_AT_A_TIME)
    load_files(conversation, campaign.pk)
    context = {
        "conversation": conversation,
        "character": next(one for one in cast if one.pk == pk),
        "names": names_of(cast),
        "is_scene": len(cast) > 1,
        "skip": skip,
    }
    template = "earlier" if "HX-Request" in request.headers else "earlier_page"
    return render(request, f"desk/reply/{template}.html", context)


@referee_view
def change_draft(request: Request, campaign: Campaign, key: UUID) -> HttpResponse:
    """Discard a draft, bring it back, or take it back from sending. A GET tells what has become of it."""
    if request.method != "POST":
        return report_on_reply(campaign, key)
    draft = Draft.with_discarded.filter(turn__campaign=campaign, key=key).first()
    if draft is None:
        messages.error(request, "That draft’s turn has been answered. A sent reply can still be withdrawn.")
        return redirect("queue", campaign.slug)
    url, data = draft_url(draft), request.POST
    with refusals_flashed(request):
        if data.get("do") == "discard":
            version = number(typed(data, "version")) if "version" in data else None
            discard_draft(draft, version=version, by=request.user)
            say_discarded(request, draft)
        elif data.get("do") == "restore":
            restore_draft(draft, by=request.user)
            messages.success(request, "The draft is back.")
        else:
            replies.take_back(draft, by=request.user)
            messages.success(request, "Taken back. Nothing was sent, and no game time has passed.")
    return redirect(url)


@referee_view
def preview_mail(request: Request, campaign: Campaign, key: UUID, pk: int) -> HttpResponse:
    draft = get_object_or_404(Draft, turn__campaign=campaign, key=key)
    try:
        mails = replies.preview(draft, by=request.user)
    except Refusal as refusal:
        why = f'<p style="overflow-wrap: anywhere">{escape(refusal)}'
        return framed_mail(f'<!DOCTYPE html><html lang="en"><title>No preview</title>{why}')
    for mail in mails:
        if mail.character_id == pk:
            if files := draft.files.all():
                mail.html += render_to_string("desk/reply/preview_files.html", {"files": files})
            return framed_mail(as_page(mail))
    raise Http404
