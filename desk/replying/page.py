"""Finds a character's open turn and its drafts, and renders the reply page."""

from operator import attrgetter
from uuid import UUID, uuid4

from django.db.models import Q, prefetch_related_objects
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from campaign.models import Campaign
from characters.models import Character
from desk.replying.rules import open_rule_context
from desk.replying.sidebar import load_casts, turn_context
from mailturns.actions.turns import open_part
from mailturns.attachments import MOST_OUTGOING_BYTES
from mailturns.models import Draft, Turn
from mailturns.queue import on_its_way
from mailturns.writing import Writing
from traveller.errors import Refusal


def draft_url(
    draft: Draft, *, preview: bool = False, form: QueryDict | None = None, character: Character | None = None
) -> str:
    """Return the address of the page that shows this draft. It keeps the choices made in `form`.

    Give `character` where it is known: a meeting may have merged the draft's turn into another meanwhile.
    """
    page = reverse("reply", args=[draft.turn.campaign.slug, (character or draft.turn.characters[0]).pk])
    kept = "&all-news=on" if form and "all-news" in form else ""
    if form:
        # The page that answers a button has the draft's warnings. Any other leaves them to its script.
        kept += "&warnings=on"
    return f"{page}?draft={draft.key}{kept}{'&preview=1#preview' if preview else ''}"


def _open_turn(campaign: Campaign, pk: int) -> Turn:
    """Find the open turn of the character with this id, and begin it if there is none."""
    for turn in Turn.objects.filter(campaign=campaign, parts__character__pk=pk, parts__is_open=True):
        return turn
    return open_part(get_object_or_404(campaign.characters, pk=pk)).turn


def cast_for_rules(campaign: Campaign, pk: int) -> list[Character]:
    """Return `open_cast` without the clocks, players and seats, which are slow to load."""
    prefetch_related_objects([campaign], "sectors", "own_tables")
    cast = _open_turn(campaign, pk).characters
    for character in cast:
        character.campaign = campaign
    return cast or cast_for_rules(campaign, pk)


def open_cast(campaign: Campaign, pk: int) -> list[Character]:
    """Return everyone in the open turn of the character with this id, with their clocks."""
    turn = _open_turn(campaign, pk)
    load_casts(campaign, [turn])
    # A turn has nobody in it if a meeting has merged it into a scene since it was found.
    return turn.characters or open_cast(campaign, pk)


def show_page(
    request: HttpRequest,
    campaign: Campaign,
    pk: int,
    wanted: UUID | None,
    data: QueryDict,
    refusal: Refusal | None = None,
) -> HttpResponse:
    """Render the page of the character with this id. `wanted` is the key of the draft to open.

    `refusal` is why the rule form in `data` was not worked out.
    """
    turn = _open_turn(campaign, pk)
    found = Draft.with_discarded.filter(Q(turn=turn) | on_its_way(campaign)).select_related("turn")
    stored = [one for one in found if one.turn_id == turn.pk]
    leaving = sorted((one for one in found if one.turn_id != turn.pk), key=attrgetter("send_at"))
    load_casts(campaign, [turn, *(one.turn for one in leaving)])
    character = next((one for one in turn.characters if one.pk == pk), None)
    if character is None:
        # A meeting has merged the turn into a scene since it was found.
        return show_page(request, campaign, pk, wanted, data, refusal)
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
    if refusal:
        context |= open_rule_context(turn.characters, data, refusal)
    return render(request, "desk/reply/reply.html", context)
