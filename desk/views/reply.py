"""The reply page: a character's open turn, and the draft that answers it."""

from operator import attrgetter
from uuid import UUID, uuid4

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape

from campaign.access import lock_as_referee
from campaign.models import Campaign
from characters.models import Character
from characters.sheets import sheets_of
from desk.replying.beside import load_casts, turn_context
from desk.replying.leaving import report_on_reply
from desk.replying.outlook import outlook_context
from desk.replying.rules import chosen_character
from desk.replying.saving import CHANGED_ELSEWHERE, autosaved, is_as_shown, keep_uploads, origin_of
from desk.replying.warnings import check_warnings_seen
from desk.replying.writing import read_writing
from desk.ruleforms import call_in
from desk.typed import key_in, number, typed
from desk.views.asking import offer_undo
from desk.views.guards import Request, framed_mail, referee_view, refusals_flashed
from mailturns.actions import replies
from mailturns.actions.drafts import AlreadySent, discard_draft, discard_writing, restore_draft, save_draft
from mailturns.actions.rules import roll_in_prose, run_into_draft
from mailturns.actions.turns import open_part
from mailturns.attachments import MOST_OUTGOING_BYTES
from mailturns.models import Draft, Part, Turn
from mailturns.outbox.confirmations import clock_lines
from mailturns.outbox.message import as_page
from mailturns.queue import awaiting_referee, on_its_way
from mailturns.writing import Writing
from timelines.checker import presents
from traveller.errors import Refusal


def draft_url(
    draft: Draft, *, preview: bool = False, form: QueryDict | None = None, character: Character | None = None
) -> str:
    """The choices in `form` that are no part of the draft are kept in the address.

    Give `character` where it is known: a meeting may have merged the draft's turn into another meanwhile.
    """
    page = reverse("reply", args=[draft.turn.campaign.slug, (character or draft.turn.characters[0]).pk])
    kept = "&all-news=on" if form and "all-news" in form else ""
    if form:
        # The page that answers a button has the draft's warnings. Any other leaves them to its script.
        kept += "&warnings=on"
    return f"{page}?draft={draft.key}{kept}{'&preview=1#preview' if preview else ''}"


@referee_view
def page(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    if request.method == "POST":
        return _submit(request, get_object_or_404(campaign.characters, pk=pk))
    return _show(request, pk, key_in(request.GET, "draft"), request.GET)


def _open_turn(campaign: Campaign, pk: int) -> Turn:
    """Find the open turn of the character with this id, and begin it if there is none."""
    parts = Part.objects.filter(character__pk=pk, character__campaign=campaign, is_open=True)
    return (
        parts.select_related("turn").first() or open_part(get_object_or_404(campaign.characters, pk=pk))
    ).turn


def _show(request: Request, pk: int, wanted: UUID | None, data: QueryDict) -> HttpResponse:
    campaign = request.campaign
    turn = _open_turn(campaign, pk)
    found = Draft.with_discarded.filter(Q(turn=turn) | on_its_way(campaign)).select_related("turn")
    stored = [one for one in found if one.turn_id == turn.pk]
    leaving = sorted((one for one in found if one.turn_id != turn.pk), key=attrgetter("send_at"))
    load_casts(campaign, [turn, *(one.turn for one in leaving)])
    character = next((one for one in turn.characters if one.pk == pk), None)
    if character is None:
        # A meeting has merged the turn into a scene since it was found.
        return _show(request, pk, wanted, data)
    drafts = [one for one in stored if not one.discarded_at]
    usable = [one for one in drafts if not one.written_for or one.key == wanted]
    draft = max(reversed(usable), key=lambda one: (bool(one.send_at), one.key == wanted), default=None)
    writing = Writing.of(draft) if draft else Writing()
    context = turn_context(turn, writing, data, rehearses="warnings" in data)
    context |= {
        "character": character,
        "draft": draft,
        "other_drafts": [other for other in drafts if other != draft],
        "discarded": [one for one in stored if one.discarded_at],
        "most_bytes": MOST_OUTGOING_BYTES,
        "key": draft.key if draft else uuid4(),
        "leaving": leaving,
        "crossed": draft and draft.stamp != context["stamp"],
        "previewing": draft and "preview" in request.GET,
    }
    return render(request, "desk/reply/reply.html", context)


def _submit(request: Request, character: Character) -> HttpResponse:
    data, campaign = request.POST, character.campaign
    action = data.get("do")
    uploads, too_large = keep_uploads(request, campaign)
    writing = read_writing(data, uploads)
    if action == "discard":
        return _discard(request, character, writing)
    try:
        draft = save_draft(character, writing, **origin_of(data), by=request.user)
    except AlreadySent as sent:
        if action == "autosave":
            return JsonResponse({"warning": str(sent)})
        messages.info(request, str(sent))
        return redirect("queue", campaign.slug)
    if action == "autosave":
        return autosaved(draft, writing, uploads, too_large)
    if too_large:
        messages.error(request, f"Not sent: {too_large}")
        action = ""
    if action in ("rule", "choose"):
        return _use_rule(request, character, draft, run=action == "rule")
    if action == "preview" and not draft.warning:
        with refusals_flashed(request):
            roll_in_prose(draft, by=request.user)
    if action in ("send", "next") and not draft.warning and _roll_and_send(request, draft, writing):
        following = awaiting_referee(campaign).first() if action == "next" else None
        cast = following.characters if following else []
        return redirect("reply", campaign.slug, cast[0].pk) if cast else redirect("queue", campaign.slug)
    if action == "save":
        messages.success(request, "The draft is saved.")
    return redirect(draft_url(draft, preview=action == "preview", form=data, character=character))


def _discard(request: Request, character: Character, writing: Writing) -> HttpResponse:
    origin = origin_of(request.POST)
    with refusals_flashed(request):
        draft = discard_writing(character, writing, **origin, by=request.user)
        _say_discarded(request, draft)
        if (key := origin["key"]) and open_part(character).turn.drafts.filter(key=key).exists():
            messages.info(request, f"{CHANGED_ELSEWHERE} That version is kept. Only yours was discarded.")
        return redirect(draft_url(draft, character=character))
    return redirect("reply", character.campaign.slug, character.pk)


def _say_discarded(request: Request, draft: Draft) -> None:
    done = "The draft is discarded. You can bring it back, under Discarded drafts."
    offer_undo(request, done, reverse("draft", args=[request.campaign.slug, draft.key]), do="restore")


def _use_rule(request: Request, character: Character, draft: Draft, *, run: bool) -> HttpResponse:
    """A form that is refused, or only opened, stays on the page as it was typed."""
    data = request.POST
    if run:
        try:
            subject, call = chosen_character(draft.turn.characters or [character], data), call_in(data)
            answering, to_all = number(typed(data, "answering")), "to-all" in data
            if not run_into_draft(draft, subject, call, answering=answering, to_all=to_all, by=request.user):
                messages.info(request, "That form was worked out already, and nothing is rolled again.")
            return redirect(draft_url(draft, form=data, character=character))
        except Refusal as refusal:
            messages.error(request, f"Nothing was rolled. {refusal}")
    return _show(request, character.pk, draft.key, data)


@transaction.atomic
def _roll_and_send(request: Request, saved: Draft, shown: Writing) -> bool:
    """Return whether the reply is sent. It holds one lock, so nothing changes between checks and sending."""
    lock_as_referee(request.campaign, request.user)
    draft = Draft.with_discarded.filter(pk=saved.pk).first()
    if draft is None or draft.send_at:
        return True  # the other half of a double click has sent it
    with refusals_flashed(request):
        if draft.discarded_at or not is_as_shown(draft, shown):
            raise Refusal(f"Not sent yet. {CHANGED_ELSEWHERE} Read it before you send again.")
        roll_in_prose(draft, by=request.user)
        _send(request, draft)
        return True
    return False


def _send(request: Request, draft: Draft) -> None:
    check_warnings_seen(draft, request.POST)
    characters, course = draft.turn.characters, replies.course_of(draft)
    passed = course.seconds if draft.is_timed else None
    replies.send_draft(draft, by=request.user)
    if not settings.XBOAT_SEND_DELAY:
        messages.success(
            request, " ".join([request.mail.claim("Sent."), *clock_lines(presents(characters), passed)])
        )


@referee_view
def outlook(request: Request, campaign: Campaign, pk: int) -> HttpResponse:
    """The part of the page that follows the time and place as they are typed."""
    turn = _open_turn(campaign, pk)
    load_casts(campaign, [turn])
    sheets, now = sheets_of(turn.characters), [one.clock.present for one in turn.characters]
    context = outlook_context(sheets, read_writing(request.GET), request.GET, now)
    return render(request, "desk/reply/outlook.html", context)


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
            version = origin_of(data)["version"] if "version" in data else None
            discard_draft(draft, version=version, by=request.user)
            _say_discarded(request, draft)
        elif data.get("do") == "restore":
            restore_draft(draft, by=request.user)
            messages.success(request, "The draft is back.")
        else:
            replies.take_back(draft, by=request.user)
            messages.success(request, "Taken back. Nothing was sent, and no clock has moved.")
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
