"""What the queue says of replies that did not go, and of characters who came from a chronicle."""

from mailturns.actions.replies import publish_when_due
from mailturns.actions.unsent import make_all_due
from mailturns.models import Draft, OutgoingMail
from tests.table import soup, words
from tests.timelines.chronicle.tales import events_of
from timelines.chronicle.importing import import_events


def rows(table, section):
    return [
        " ".join(row.text.split()) for row in soup(table.referee.opens("queue")).select(f"#{section} > li")
    ]


def test_a_reply_that_a_crossing_mail_stopped_says_so_until_it_is_sent(table, settings):
    table.ana.writes("I knock.")
    settings.XBOAT_SEND_DELAY = 60
    table.referee.sends(table.ana)
    table.ana.writes("No, I run.")
    make_all_due()
    publish_when_due(Draft.objects.get().pk)
    [row] = rows(table, "mine")
    assert "Draft not sent The turn has changed since this was written: new mail has come from Ana." in row
    page = words(table.referee.opens("reply", table.ana.pk))
    assert page.count("The turn has changed") == 1 and "Read the whole turn before you send." in page
    settings.XBOAT_SEND_DELAY = 0
    table.referee.sends(table.ana)
    assert len(table.ana.mails("reply")) == 1
    assert "not sent" not in " ".join(rows(table, "theirs"))


def test_a_reply_that_has_not_left_is_marked_on_its_own_row(table):
    for player in (table.ana, table.bo):
        table.referee.sends(player)
    replies = OutgoingMail.objects.filter(kind="reply", character=table.bo.pk)
    replies.update(state=OutgoingMail.State.QUEUED, error="The server is away.")
    assert ["Your reply has not reached" in row for row in rows(table, "theirs")] == [False, True]


def test_imported_characters_are_on_the_queue(table):
    events = events_of("start,Cy,,,Yori", "start,Di,,,Yori")
    import_events(table.campaign, events, by=table.referee.person)
    for _ in range(2):
        assert [row.partition(" for ")[0] for row in rows(table, "idle")] == ["Cy No player", "Di No player"]
