import pytest
from django.db import connection

from desk.models import SearchEntry
from desk.search.rebuilding import reindex
from tests.copies import played_once
from tests.table import Table, soup


def found(table, query, **more):
    hits = soup(table.referee.opens("search", q=query, **more)).select("#hits li")
    return [hit.a.text for hit in hits]


@pytest.fixture
@played_once
def played(table):
    table.ana.writes("I ask about the smugglers.")
    table.referee.sends(table.ana, "The smuggler's ship is the *Grey Heron*.")
    table.referee.sends(table.bo, "A heron, grey as ash, flies by.")
    table.referee.posts("notes", do="note", text="The Grey Heron is a navy decoy.")
    Table("reach", "rival@example.org").referee.posts("notes", do="note", text="Another heron.")
    return table


def test_search_covers_one_campaign_by_stem_and_by_phrase(played):
    assert found(played, "HERON") == ["Private note", "Reply to Bo, turn 1", "Reply to Ana, turn 1"]
    assert found(played, "“grey heron”") == ["Private note", "Reply to Ana, turn 1"]
    assert found(played, "smuggler's") == ["Reply to Ana, turn 1", "Ana wrote, turn 1"]
    assert found(played, "heron navy") == ["Private note"]
    assert soup(played.referee.opens("search", q="herons")).mark.text == "Heron"


def test_what_a_character_has_been_told_follows_withdrawals(played):
    assert found(played, "heron", told=played.ana.pk) == ["Reply to Ana, turn 1"]
    assert found(played, "decoy", told=played.ana.pk) == []
    played.referee.posts("span", played.ana.span.pk, do="withdraw", confirmed="1")
    assert found(played, "heron", told=played.ana.pk) == ["Reply to Ana, turn 1, withdrawn"]


def test_the_index_follows_edits_and_can_be_rebuilt(played):
    note = played.campaign.notes.get().pk
    played.referee.posts("note", note, do="note", text="It is an egret.")
    assert (found(played, "decoy"), found(played, "egret")) == ([], ["Private note"])
    played.ana.writes("I wait.")
    in_order = (
        SearchEntry.objects.filter(campaign=played.campaign).order_by("id").values_list("text", flat=True)
    )
    kept = list(in_order.all())
    reindex(played.campaign)
    assert list(in_order.all()) == kept
    played.referee.posts("note", note, do="delete")
    assert found(played, "egret") == []


@pytest.mark.parametrize(
    "query", ['"', "NEAR(a b) OR *", "text: heron -", "'; DROP TABLE x", "\0", "%z \\", "é" * 9000]
)
def test_a_query_is_only_words(played, query):
    assert found(played, query) == []


def test_the_databases_own_index_is_there(db):
    """A migration that remade the table would drop it, and search would then find nothing new."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT count(*) FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'desk_searchentry'"
            )
            assert cursor.fetchone() == (3,)
        else:
            assert "desk_words" in connection.introspection.get_constraints(cursor, "desk_searchentry")
