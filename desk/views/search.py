"""The search pages: the whole campaign for a referee, and their own story for a player."""

from dataclasses import dataclass

from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.safestring import SafeString

from campaign.models import Campaign
from characters.models import Character
from desk.models import SearchEntry
from desk.search.excerpts import excerpt
from desk.search.finding import is_called, known_to_player, matching, terms_of, told_to
from desk.typed import number, typed
from desk.views.guards import Request, player_view, referee_view
from mailturns.models import Part
from traveller.calendar import format_date

A_PAGE = 30
RELATED = (
    *("submission__part__character", "reply__turn", "aside__character", "question__character", "message"),
    *("letter__sent__character", "note", "npc", "appearance__npc", "told__character", "told__part"),
    *("span__character", "version__part__character"),
)


@dataclass(frozen=True)
class Hit:
    heading: str
    url: str
    excerpt: SafeString


def _page_of(
    request: Request, campaign_id: int, terms: list[str], among: list[int] | None
) -> tuple[list[SearchEntry], int]:
    """Return a page of entries, and the next page's number or 0. A total would have to read every hit."""
    page = min(max(number(request.GET.get("page", "")), 1), 10_000)
    ids = matching(campaign_id, terms, among, skip=(page - 1) * A_PAGE, most=A_PAGE + 1)
    rows = SearchEntry.objects.filter(pk__in=ids[:A_PAGE]).select_related(*RELATED).order_by("-id")
    # Table talk is found as its question, and a reply's earlier words only in what a player was told.
    rows = rows.filter(submission__question=None)
    if among is None:
        rows = rows.filter(version=None)
    parts = Prefetch("reply__turn__parts", Part.objects.select_related("character"))
    return list(rows.prefetch_related(parts)), page + 1 if len(ids) > A_PAGE else 0


def _in_story(character_id: int, turn: int) -> str:
    return f"{reverse('story', args=[character_id])}?turn={turn}#turn-{turn}"


def _if_withdrawn(answered: Part) -> str:
    return "" if answered.span_id or answered.is_past else ", withdrawn"


def _named(request: Request, campaign: Campaign, cast: dict[int, str], terms: list[str]) -> list[Hit]:
    """Return the characters whose names match, which head the first page."""
    if not terms or number(request.GET.get("page", "")) > 1:
        return []
    return [
        Hit(f"Character: {name}", reverse("character", args=[campaign.slug, pk]), SafeString())
        for pk, name in cast.items()
        if is_called(name, terms)
    ]


def _for_referee(entry: SearchEntry, slug: str) -> tuple[str, str]:
    """Return the heading and the link of a hit on the referee's page."""

    def url(name: str, *arguments: int) -> str:
        return reverse(name, args=[slug, *arguments])

    def turn(part: Part) -> str:
        if part.span_id:
            return url("span", part.span_id)
        if part.is_past:
            return url("past-turn", part.pk)
        return url("reply" if part.is_open else "character", part.character_id)

    if entry.submission:
        part = entry.submission.part
        withdrawn = ", withdrawn" if entry.submission.withdrawn_at else ""
        return f"{part.character} wrote, turn {part.number}{withdrawn}", turn(part)
    if entry.reply:
        part, withdrawn = entry.reply.turn.parts.all()[0], ", withdrawn" if entry.reply.withdrawn_at else ""
        return f"Reply to {entry.reply.turn.names}, turn {part.number}{withdrawn}", turn(part)
    if entry.version:
        part = entry.version.part
        return f"Reply to {part.character}, turn {part.number}, before a correction", url("reword", part.pk)
    if entry.aside:
        part = entry.aside
        return f"Aside to {part.character}, turn {part.number}{_if_withdrawn(part)}", turn(part)
    if (told := entry.told) and told.part:
        part = told.part
        return f"With the reply to {told.character}, turn {told.turn}{_if_withdrawn(part)}", turn(part)
    if told:
        return f"{told.title}, to {told.character}", _in_story(told.character_id, told.turn)
    if entry.question:
        return f"{entry.question.character}’s player asked", url("question", entry.question.pk)
    if entry.message and entry.message.is_talk:
        return "Table talk, to one player", url("announce")
    if entry.message:
        return "Announcement" if entry.message.is_announcement else "Holding reply", url("announce")
    if entry.letter:
        return f"Letter from {entry.letter.sent.character}", url("letter", entry.letter.pk)
    if span := entry.span:
        return f"Chronicle: {span.character}, {format_date(span.date)}", url("span", span.pk)
    if entry.note:
        return "Plot thread" if entry.note.is_thread else "Private note", url("note", entry.note.pk)
    if npc := entry.npc or (entry.appearance and entry.appearance.npc):
        return f"NPC: {npc}", url("npc", npc.pk)
    return "News", url("news")


def _for_player(entry: SearchEntry, character: Character) -> tuple[str, str]:
    """Return the heading and the link, if any, of a hit on the player's page."""
    if told := entry.told:
        return f"Turn {told.turn}" if told.part_id else told.title, _in_story(character.pk, told.turn)
    own = entry.submission.part if entry.submission else entry.aside
    parts = list(entry.reply.turn.parts.all()) if entry.reply else [own] if own else []
    for part in parts:
        if part.character_id == character.pk:
            url = _in_story(character.pk, part.number)
            return f"Turn {part.number}{', your words' if entry.submission else ''}", url
    return "A letter" if entry.letter_id else "News" if entry.news_id else "Out of character", ""


@referee_view
def page(request: Request, campaign: Campaign) -> HttpResponse:
    cast = dict(campaign.characters.order_by("name_key").values_list("pk", "name"))
    wanted = number(request.GET.get("told", ""))
    told = campaign.characters.get(pk=wanted) if wanted in cast else None
    terms = terms_of(typed(request.GET, "q"))
    found, following = _page_of(request, campaign.pk, terms, told_to(told) if told else None)
    hits = [Hit(*_for_referee(entry, campaign.slug), excerpt(entry.text, terms)) for entry in found]
    if not told:
        hits = _named(request, campaign, cast, terms) + hits
    choices = [(pk, f"in what {name} has been told") for pk, name in cast.items()]
    context = {"terms": terms, "hits": hits, "following": following, "choices": choices, "told": told}
    return render(request, "desk/notes/search.html", context)


@player_view
def own_story(request: Request, character: Character) -> HttpResponse:
    terms = terms_of(typed(request.GET, "q"))
    found, following = _page_of(request, character.campaign_id, terms, known_to_player(character))
    hits = [Hit(*_for_player(entry, character), excerpt(entry.text, terms)) for entry in found]
    return render(request, "desk/notes/search.html", {"terms": terms, "hits": hits, "following": following})
