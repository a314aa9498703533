"""The pages that `benchmarks/pages.py` times make no more queries in a larger campaign."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from benchmarks import large_campaign
from benchmarks.histories import Size
from benchmarks.visits import PAGES, Visitor, fetch
from campaign.maps.atlases import atlas_of

SIZES = {
    "small": Size(characters=11, spans=110, meetings=16, letters=8, groups=1),
    "large": Size(characters=44, spans=660, meetings=90, letters=40, groups=3),
}
QUERIES = {
    "Queue": 19,
    "Reply page": 28,
    "A draft’s forecast": 98,
    "Who may meet": 13,
    "Chart": 13,
    "Search, a very common word": 8,
    "Search in what one was told": 10,
    "A player’s search": 10,
    "Story": 16,
}


def count_queries(visitor, page):
    with visitor.visiting(page, 0) as request, CaptureQueriesContext(connection) as queries:
        fetch(*request)
    return len(queries)


def test_each_page_makes_a_fixed_number_of_queries(db, monkeypatch):
    # An empty list may save a query. With everyone on one world, every part of each page has something in it.
    monkeypatch.setattr(large_campaign, "AT_THE_HUB", 1)
    for slug, size in SIZES.items():
        campaign = large_campaign.build(size, slug)
        # The map is read once, by whichever page first needs it.
        atlas_of(campaign)
        visitor = Visitor(campaign)
        assert {name: count_queries(visitor, PAGES[name]) for name in QUERIES} == QUERIES, slug
