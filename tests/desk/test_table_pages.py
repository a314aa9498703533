"""A table's page: what it shows can be pasted back, and what was saved before still opens."""

from characters.tables import own_tables
from tests.table import soup, words
from traveller.catalogue import tables


def test_what_every_tables_page_shows_saves_unchanged(table):
    for name in tables():
        page = soup(table.referee.opens("table", name))
        rows = ["\t".join(cell.get_text() for cell in row.select("th, td")) for row in page.select("main tr")]
        copied = "\r\n".join([page.h1.get_text(), "", *rows])
        for text in (page.select_one("main textarea").get_text(), copied):
            assert "Saved." in words(table.referee.posts("table", name, do="replace", text=text)), name
            assert not table.campaign.own_tables.exists(), name


def test_a_table_that_cannot_work_is_not_saved(table):
    refused = table.referee.posts("table", "difficulties", do="replace", text="easy | 6")
    assert "needs a row for: average" in words(refused)
    assert not table.campaign.own_tables.exists()


def test_a_table_that_was_saved_under_fewer_checks_still_opens_as_it_was(table):
    table.campaign.own_tables.create(name="difficulties", text="name | target\naverage | 6\naverage | 7")
    table.campaign.own_tables.create(name="gurps-melee-weapons", text="weapon | counts_as\nWeapon | In GURPS")
    own = own_tables(table.campaign)
    assert own["difficulties"].named("average").target == 7
    assert own["gurps-melee-weapons"].names == ["Weapon"]
    assert "average | 7" in words(table.referee.opens("table", "difficulties"))
