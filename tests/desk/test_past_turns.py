"""A character's past on the pages, in search, in mail and in the book."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core import mail as django_mail
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone
from mailturns.pace.nudges import nudge_the_quiet

from campaign.models import Campaign
from desk.models import SearchEntry
from mailturns.actions.erasure import erase_due, request_erasure
from mailturns.actions.past import begin_import, tell_story_so_far, undo_import
from mailturns.actions.veterans import add_veteran, seat_veteran, unwelcomed, welcome_veterans
from mailturns.models import Seat, Turn
from mailturns.old_turns import OldTurn
from mailturns.prose import to_html
from tests.letters import text_of
from tests.mailturns.pictures import picture
from tests.past import bring_in, old, story
from tests.table import Correspondent, soup, words
from timelines.actions.spans import start_character
from timelines.chronicle.events import read_events
from timelines.chronicle.exporting import export_chronicle
from timelines.chronicle.importing import import_events
from timelines.chronicle.loading import load_chronicle
from traveller.places import parse_place

PLAIN = "# 4 berth\n    *Pellam* <b>stamps</b> [[2D]]\n\n---"
PAST = [
    OldTurn((old("I ask for work.\n/roll 2D", 1),), (old(PLAIN, 3, file="map.pdf", cut="-- Your referee"),)),
    OldTurn((old("Anyone there?", 4),)),
    OldTurn((old("I sign on.", 5),), (old("The Brubek lifts.", 5),)),
]
SHOWN = "# 4 berth\n\xa0\xa0\xa0\xa0*Pellam* <b>stamps</b> [[2D]]"


def lines_of(element):
    for gap in element.select("br"):
        gap.replace_with("\n")
    return element.get_text()


def test_old_turns_read_as_written_with_their_dates_and_files(table):
    ana, referee = table.ana, table.referee
    bring_in(table, ana.character, PAST)
    page = soup(ana.browser.get(reverse("story", args=[ana.pk])))
    first = page.select_one("#turn-1")
    assert SHOWN in lines_of(first) and "Written 1 May 2019 to 3 May 2019" in first.text
    assert "Written 4 May 2019" in page.select_one("#turn-2").text and "Your referee" not in page.text
    file = first.select_one(".files a")["href"]
    assert (ana.browser.get(file).status_code, table.bo.browser.get(file).status_code) == (200, 404)
    book = ana.browser.get(reverse("book-markdown", args=[ana.pk])).content.decode()
    assert "\\# 4 berth  \n\xa0\xa0\xa0\xa0\\*Pellam\\*" in book and "<hr" not in to_html(book)
    assert SHOWN in lines_of(soup(referee.opens("reply", ana.pk)))
    assert "Turn 2 Not answered 4 May 2019" in words(referee.opens("character", ana.pk))


def test_old_turns_are_found_by_the_referee_and_their_own_player(table):
    ana, referee = table.ana, table.referee
    bring_in(table, ana.character, PAST)
    (hit,) = soup(referee.opens("search", q="Pellam", told=ana.pk)).select("#hits li a")
    assert hit.text == "Reply to Ana, turn 1"
    turn = words(referee.browser.get(hit["href"]))
    assert all(said in turn for said in ("Ana, 1 May 2019", "The referee, 3 May 2019", "-- Your referee"))
    for player, found in ((ana, 1), (table.bo, 0)):
        page = player.browser.get(reverse("own-search", args=[player.pk]), {"q": "Pellam"})
        assert len(soup(page).select("#hits li")) == found


def test_a_search_lists_old_turns_by_when_they_were_written(table):
    table.ana.writes("Pellam today")
    for day in (5, 1):
        said = OldTurn((old(f"Pellam? {day}", day),), (old(f"Pellam! {day}", day + 1),))
        bring_in(table, table.ana.character, [said])
    table.ana.writes("Pellam again")
    hits = [hit.text for hit in soup(table.referee.opens("search", q="Pellam")).select("#hits li a")]
    old_turns = ["Reply to Ana, turn 2", "Ana wrote, turn 2", "Reply to Ana, turn 1", "Ana wrote, turn 1"]
    assert hits == ["Ana wrote, turn 3", "Ana wrote, turn 3", *old_turns]


def test_recap_resend_and_a_nudge_repeat_an_old_reply(table):
    ana = table.ana
    bring_in(table, ana.character, PAST)
    ana.writes("/recap\n/resend")
    assert "Turn 3, written 5 May 2019\n\nYou wrote: I sign on." in text_of(ana.mails("receipt")[-1])
    assert "The Brubek lifts." in text_of(ana.mails("reply")[-1])
    assert "Place: Regina" in text_of(ana.mails("reply")[-1])
    grow_quiet()
    assert "The Brubek lifts." in text_of(ana.mails("nudge")[-1])


def grow_quiet():
    long_ago = timezone.now() - timedelta(days=99)
    Seat.objects.update(heard_at=long_ago)
    Turn.objects.update(opened_at=long_ago)
    nudge_the_quiet()


def veteran(table, name="Cy"):
    by = table.referee.person
    run = begin_import(table.campaign, "old.mbox", by=by)
    return run, add_veteran(run, name, player="cy@example.org", at=parse_place("Yori"), by=by)


@pytest.mark.parametrize(
    "more, move", [([], "It is your move"), ([OldTurn((old("Well?", 9),))], "no need to send it again")]
)
def test_a_veteran_hears_nothing_until_the_welcome_which_recaps(table, more, move):
    (_, cy), player, by = veteran(table), Correspondent("cy@example.org"), table.referee.person
    bring_in(table, cy, PAST + more)
    grow_quiet()
    assert not player.inbox and unwelcomed(table.campaign) == [cy]
    assert [welcome_veterans([cy, table.ana.character], word="Hello!", by=by) for _ in "12"] == [1, 0]
    (welcome,) = player.inbox
    for body in ("plain", "html"):
        text = welcome.get_body([body]).get_content()
        said = (
            "has moved",
            "Hello!",
            "turn 3",
            "I sign on.",
            "The Brubek lifts.",
            "at Yori",
            "001-1107",
            move,
        )
        assert [one for one in said if one not in text] == [] and "a game of Traveller" not in text
    player.replies_to(welcome, "Onward.")
    assert cy.parts.get(is_open=True).submissions.last().text == "Onward." and not unwelcomed(table.campaign)


def test_a_long_story_so_far_is_recapped_by_its_end(table):
    (_, cy), by = veteran(table), table.referee.person
    tell_story_so_far(cy, "At first.\n\n" + "And then more.\n\n" * 500 + "At last.", by=by)
    welcome_veterans([cy], by=by)
    text = Correspondent("cy@example.org").last
    assert "… And then more." in text and "At last." in text and "At first." not in text


def test_undoing_removes_the_characters_and_seats_that_are_unused(table):
    (run, _), by, mails = veteran(table), table.referee.person, len(django_mail.outbox)
    di = add_veteran(run, "Di", player="di@example.org", at=parse_place("Yori"), by=by)
    table.referee.posts("sheet", di.pk, do="change", changes="credits +5", seen=0)
    ed = start_character(table.campaign, "Ed", at=parse_place("Yori"), by=by)
    seat_veteran(run, ed, "ed@example.org", by=by)
    assert undo_import(run, by=by) == ["Di stays, having been welcomed, played or changed since."]
    cast = dict(table.campaign.characters.values_list("name", "player__email"))
    assert (sorted(cast), cast["Ed"], len(django_mail.outbox)) == (["Ana", "Bo", "Di", "Ed"], None, mails)


def test_the_story_command_prints_old_and_played_turns(table):
    def printed(*arguments):
        call_command("story", "marches", *arguments, stdout=(out := StringIO()))
        return out.getvalue()

    assert (printed("Ana", "--json"), printed("Ana").strip()) == ("", "Ana’s story has not begun.")
    bring_in(table, table.ana.character, PAST[1:])
    table.referee.sends(table.ana, "Later.")
    assert [json.loads(line) for line in printed("ana", "--json").splitlines()] == [
        {"turn": 1, "submissions": ["Anyone there?"], "reply": None},
        {"turn": 2, "submissions": ["I sign on."], "reply": "The Brubek lifts."},
        {"turn": 3, "submissions": [], "reply": "Later."},
    ]
    assert "Turn 2 (5 May 2019)\n\n> I sign on.\n\nThe Brubek lifts.\n\nTurn 3 (Regina, " in printed("Ana")
    with pytest.raises(CommandError, match="Ana, Bo"):
        printed("Zed")


def test_erasing_a_player_blots_their_old_addresses_out_of_the_past(table):
    ana, named = table.ana, "Write to ana@work.example or ana@example.org."
    mails = (
        (old(named, 1, key="a", cut=named, sender="Ana@work.example"),),
        (old(named, 2, key="b", cut=named),),
    )
    bring_in(table, ana.character, [OldTurn(*mails)])
    request_erasure(table.campaign, ana.person, by=ana.person)
    erase_due()
    rows = str([*picture(table.campaign), *SearchEntry.objects.values_list("text")])
    assert "Write to [address erased] or [address erased]." in rows and "ana@" not in rows


def test_a_past_travels_in_an_archive_and_is_known_and_undone_there(table, tmp_path):
    bring_in(table, table.ana.character, "p1 p3")
    bring_in(table, table.ana.character, "p1 r2 | p3")
    call_command("archive", "export", "marches", str(file := tmp_path / "game.zip"), stdout=StringIO())
    call_command("archive", "import", str(file), "--slug", "copy", stdout=StringIO())
    table.campaign = Campaign.objects.get(slug="copy")
    ana = table.campaign.characters.get(name="Ana")
    assert not bring_in(table, ana, "p1 r2 | p3").added.mails and story(ana) == "p1 r2 | [p3]"
    undo_import(table.campaign.past_imports.last(), by=table.referee.person)
    assert (story(ana), story(table.ana.character)) == ("[p1 p3]", "p1 r2 | [p3]")


def test_a_chronicles_notes_are_its_spans_text_for_the_referee(table):
    referee, ana = table.referee, table.ana
    rows = "ask,Ana,Bo,,,Met Pellam,\npass,Ana,,2 days,t1,=Lay low,Twice\namend,,,3 days,t1,,Longer"
    events = read_events(f"event,who,with,time,ref,Notes,comments\n{rows}".encode())
    import_events(table.campaign, events, by=referee.person)
    texts = ["Met Pellam", "=Lay low\nTwice\nLonger"]
    assert [span.text for span in ana.character.spans.order_by("number")] == texts
    (hit,) = soup(referee.opens("search", q="lay low")).select("#hits li a")
    pages = referee.opens("character", ana.pk), referee.opens("chart", **{"as": "table"})
    assert all("=Lay low Twice Longer" in words(page) for page in (*pages, referee.browser.get(hit["href"])))
    assert [
        len(soup(referee.opens("search", q="Pellam", told=pk)).select("#hits li")) for pk in ("", ana.pk)
    ] == [1, 0]
    exported = read_events(export_chronicle(load_chronicle(table.campaign)))
    assert [event.notes for event in exported if event.who == "Ana"] == texts
