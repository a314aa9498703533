"""The part of the reply page that depends on the draft's time and place, and is fetched as they are typed."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F
from django.http import QueryDict
from django.utils.functional import SimpleLazyObject

from campaign.maps.atlases import atlas_of
from characters.models import Character
from desk.replying.forecast import foresee
from desk.replying.worlds import world_at
from mailturns.rules.course import Course, read_course
from mailturns.writing import Writing
from timelines.happenings import verdicts
from timelines.models import Span
from timelines.outlook import Outlook, PendingItem
from timelines.written import written_at
from traveller.errors import Refusal
from traveller.sheets import Sheet

LATEST_NEWS = 10
_WITH_PROSE = Span.objects.annotate(prose=F("part__turn__reply__prose"))


def _likely_news(outlook: Outlook, writing: Writing) -> list[PendingItem]:
    """Return the latest news and any that the draft tells. If none has arrived, add the latest that has."""
    untold = outlook.elsewhere
    news = outlook.news({*untold[:LATEST_NEWS], *writing.news} - {*outlook.here})
    for start in range(LATEST_NEWS, len(untold), 3 * LATEST_NEWS):
        if any(arrival.is_due for arrival in news):
            break
        older = outlook.news(untold[start : start + 3 * LATEST_NEWS])
        news += [arrival for arrival in older if arrival.is_due][:LATEST_NEWS]
    return news


def outlook_context(
    sheets: dict[Character, Sheet],
    writing: Writing,
    data: QueryDict,
    now: Sequence[Span] = (),
    *,
    rehearses: bool = True,
) -> dict[str, Any]:
    """Return the context for that part. It has warnings only if it `rehearses` the draft.

    Pass the characters' last spans as `now` if they are already loaded.
    """
    characters, problem = list(sheets), ""
    try:
        course = read_course(characters[0].campaign, writing)
    except Refusal as refusal:
        problem, course = str(refusal), Course([])
    outlook = Outlook(characters, course.seconds, course.place, now)
    after = list(outlook.after.values())
    before, later = written_at(outlook.network, after[0], but=list(outlook.after), loaded_by=_WITH_PROSE)
    place = course.place
    moves = place and place.world != outlook.presents[characters[0].pk].world
    all_news = "all-news" in data
    ticked_here = writing.news & {*outlook.here}
    events = outlook.news(outlook.here if all_news else {*outlook.here[:LATEST_NEWS], *ticked_here})
    from_afar = {*outlook.elsewhere, *writing.news} - ticked_here
    news = outlook.news(from_afar) if all_news else _likely_news(outlook, writing)
    passed = outlook.on_the_way(course.stretches)[:LATEST_NEWS]
    return {
        "writing": writing,
        "problem": problem,
        "after": after,
        "destination": place
        and moves
        and world_at(atlas_of(characters[0].campaign), place.world, place.text),
        # Lazy, since a reply that is on its way shows none of this.
        "foresight": SimpleLazyObject(
            lambda: foresee(sheets, writing, course, outlook.presents, rehearses=rehearses)
        ),
        "is_rehearsed": rehearses,
        "seconds": course.seconds,
        "outlook": outlook,
        "events": events,
        "events_passed": [(each[0].news, verdicts(each)) for each in passed],
        "news": news,
        "news_count": len(from_afar & outlook.untold.keys()),
        "all_news": all_news,
        "has_news_due": any(arrival.is_due for arrival in news),
        "before": before,
        "later": later,
    }
