"""The part of the reply page that depends on the draft's time and place, and is fetched as they are typed."""

from typing import Any

from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.functional import SimpleLazyObject

from campaign.listed import Listed, listed
from campaign.prepared import Prepared
from characters.models import Character
from desk.replying.foresight import foresee
from desk.typed import ids
from mailturns.models import Part
from mailturns.rules.course import Course, read_course
from mailturns.writing import Writing
from timelines.outlook import Arrival, Outlook
from timelines.written import written_at
from traveller.errors import Refusal
from traveller.sheets import Sheet

LATEST_NEWS = 10


def put_off(data: QueryDict) -> frozenset[int]:
    """Those whose upkeep was proposed, and unticked. That holds while a shorter time makes none due."""
    return (ids(data, "due") | ids(data, "put-off")) - ids(data, "charge")


def _likely_news(outlook: Outlook, writing: Writing) -> list[Arrival]:
    """The latest, and whatever the draft tells. If none of that can have arrived, the latest that can."""
    untold = list(outlook.untold)
    news = outlook.news([pk for rank, pk in enumerate(untold) if rank < LATEST_NEWS or pk in writing.news])
    for start in range(LATEST_NEWS, len(untold), 3 * LATEST_NEWS):
        if any(arrival.is_due for arrival in news):
            break
        older = outlook.news(untold[start : start + 3 * LATEST_NEWS])
        news += [arrival for arrival in older if arrival.is_due][:LATEST_NEWS]
    return news


@Prepared
def _prose(spans: str) -> QuerySet[Part, tuple[int | None, str]]:
    return Part.objects.filter(span__in=Listed(spans)).order_by().values_list("span", "turn__reply__prose")


def outlook_context(sheets: dict[Character, Sheet], writing: Writing, data: QueryDict) -> dict[str, Any]:
    characters, problem = list(sheets), ""
    try:
        course = read_course(characters[0].campaign, writing)
    except Refusal as refusal:
        problem, course = str(refusal), Course([])
    outlook = Outlook(characters, course.seconds, course.place)
    after = list(outlook.after.values())
    before, later = written_at(outlook.network, after[0], but=list(outlook.after))
    prose = dict(_prose(listed(item.span.pk for item in before + later)))
    all_news = "all-news" in data
    news = outlook.news(outlook.untold) if all_news else _likely_news(outlook, writing)
    return {
        "writing": writing,
        "problem": problem,
        "after": after,
        # Lazy, since a reply that is on its way shows none of this.
        "foresight": SimpleLazyObject(lambda: foresee(sheets, writing, course)),
        "seconds": course.seconds,
        "outlook": outlook,
        "news": news,
        "all_news": all_news,
        "has_news_due": any(arrival.is_due for arrival in news),
        "before": [(item, prose.get(item.span.pk, "")) for item in before],
        "later": [(item, prose.get(item.span.pk, "")) for item in later],
    }
