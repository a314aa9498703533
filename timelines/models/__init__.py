"""The tables of the timelines."""

from timelines.models.events import Appearance, Letter, Meeting, News, Npc
from timelines.models.plans import Plan, Wish
from timelines.models.spans import Amendment, Clock, History, Span
from timelines.models.ties import Tie

__all__ = [
    "Amendment",
    "Appearance",
    "Clock",
    "History",
    "Letter",
    "Meeting",
    "News",
    "Npc",
    "Plan",
    "Span",
    "Tie",
    "Wish",
]
