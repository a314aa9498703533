"""A colour for each world in view, and the key beneath the picture. The stylesheet has the colours."""

import re
from collections import Counter
from zlib import crc32

from timelines.chart.charts import Chart
from timelines.chart.stretches import Stretch

HUES = 12

JOINS = {
    "meeting": "Meeting",
    "meeting waved": "Meeting allowed anyway",
    "scene": "Shared scene",
    "letter": "Letter",
    "news": "News",
    "npc": "The same NPC, seen again",
    "calendar": "Tied to the calendar",
}


def colours(chart: Chart) -> dict[str, str]:
    """Return a CSS class for each world. It stays the same from view to view, unless another has it."""
    worlds = Counter(stretch.world for lane in chart.stretches.values() for stretch in lane if stretch.world)
    hues: dict[str, int] = {}
    for world, _ in worlds.most_common():
        hue = crc32(world.encode()) % HUES
        while len(hues) < HUES and hue in hues.values():
            hue = (hue + 5) % HUES
        hues[world] = hue
    return {world: f"hue-{hue}" for world, hue in hues.items()}


def world_name(stretch: Stretch) -> str:
    """Return the world's name as it was typed, without the spot on it."""
    return re.split(r"[,/:(]| [-–—] ", stretch.place)[0].strip() if stretch.world else "in transit"


def worlds_key(chart: Chart) -> list[tuple[str, str]]:
    """Return each world's CSS class and name. If colours repeat, a key would mislead, so it has no world."""
    names = {stretch.world: world_name(stretch) for lane in chart.stretches.values() for stretch in lane}
    hues = colours(chart)
    worlds = [(hues[world], names[world]) for world in sorted(hues)] if len(hues) <= HUES else []
    return [*worlds, ("transit", "In transit")] if "" in names else worlds


def joins_key(chart: Chart) -> list[tuple[str, str]]:
    kinds = {join.style for join in chart.joins}
    return [(kind, words) for kind, words in JOINS.items() if kind in kinds]
