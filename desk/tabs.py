"""The tabs at the top of a page. Each has the URL names under which it is lit, and links to the first."""

from typing import Any

from django.http import HttpRequest

from characters.rolling import open_rolls
from characters.sheets import own_changes
from mailturns.outbox.queueing import is_practice

BRINGING_IN = (
    "bring-in",
    "bring-in-who",
    "bring-in-turns",
    "bring-in-cast",
    "bring-in-character",
    "bring-in-sheet",
    "bring-in-npcs",
    "bring-in-players",
)
REFEREE = {
    "Queue": ("queue", "reply", "question", "questions", "announce"),
    "Characters": (
        "characters",
        "character",
        "span",
        "past-turn",
        "reword",
        "sheet",
        "joining",
        "application",
        *BRINGING_IN,
    ),
    "Coming": ("coming",),
    "Notes": ("notes", "note", "added-tables", "npcs", "npc", "paste-npcs"),
    "Meetings": ("meetings", "pair", "planner", "request"),
    "Chart": ("chart",),
    "Map": ("map", "map-sectors", "map-sector", "map-world"),
    "Letters & news": ("letters", "letter", "news"),
    "Held mail": ("held", "incoming"),
    "Practice mailbox": ("practice", "practice-mail"),
    "Settings": ("settings", "data", "chronicle", "rules", "table"),
}
PLAYER = {
    "Story": ("story", "book-print"),
    "Sheet": ("own-sheet",),
    "Timeline": ("own-timeline",),
    "Map": ("own-map",),
    "Search": ("own-search",),
    "Preferences": ("preferences",),
}


def tabs(request: HttpRequest) -> dict[str, Any]:
    campaign = getattr(request, "campaign", None)
    here = request.resolver_match.url_name if request.resolver_match else ""
    return {
        "tabs": [
            (label, pages[0], here in pages)
            for label, pages in (REFEREE if campaign else PLAYER).items()
            if pages[0] == here or _is_in_use(request, pages[0])
        ]
    }


def _is_in_use(request: HttpRequest, page: str) -> bool:
    if page == "practice":
        return is_practice(getattr(request, "campaign", None))
    if page == "own-sheet":
        character = getattr(request, "character", None)
        return bool(character and (own_changes(character).exists() or open_rolls(character).exists()))
    return True
