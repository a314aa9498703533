"""Answering from a phone: between the player's lines, in a second try, and with notes in the copy."""

import pytest
from bs4 import BeautifulSoup

from campaign.models import Note
from characters.models import Working
from mailturns import tasks
from mailturns.actions.referees import add_referee
from mailturns.intake.repeats import repeated_line
from mailturns.models import Draft, Reply
from mailturns.outbox.confirmations import explain_unsent
from mailturns.reading import Source, excerpts_in
from tests.copies import played_once
from tests.letters import html_of, reply_to, text_of, whole
from tests.quoting import ATTRIBUTIONS, MARKED, Quote, answer_in, header_block, prefixed
from tests.table import deliver

FIRST = (
    "I open the hatch and step through into the dark, with the captain's old lamp held high above my head."
)
SECOND = '"Who goes there?" I call.'
THIRD = "Then I wait for the purser."
THREAD = "The purser sold her name to the navy, and means to do it again at Efate."


@pytest.fixture
@played_once
def waiting(table):
    table.referee.changes(table.ana, "system = fast", "trait End = 1", "credits +500", "secret Psi = 11")
    table.referee.posts("notes", do="note", text=THREAD, characters=table.ana.pk, is_thread="on")
    table.ana.writes(f"{FIRST}\n\n{SECOND}\n\n{THIRD}\n/ooc Can I use my Streetwise skill on the broker?")
    return table


def copy_of(table):
    return table.referee.mails("copy")[-1]


def cut_after(mail, *lines):
    """Return the mail's text as quotes, each of which ends with one of the lines, and then the rest."""
    quotes, rest = [], text_of(mail)
    for line in lines:
        above, found, rest = rest.partition(line)
        assert found
        quotes.append(Quote((above + line).strip()))
    return [*quotes, Quote(rest.strip())]


def story():
    return Reply.objects.get().prose


def why_not_sent(table):
    assert not Reply.objects.exists()
    return Draft.objects.latest("id").warning


@pytest.mark.parametrize(("style", "attribution"), list(zip(MARKED, ATTRIBUTIONS, strict=True)))
def test_an_answer_between_the_lines_goes_with_the_lines_that_it_answers(waiting, style, attribution):
    one, two, rest = cut_after(copy := copy_of(waiting), FIRST, SECOND)
    deliver(
        answer_in(style, copy, [one, "It is cold.", two, "Nobody answers.\n/time 1 day", rest], attribution)
    )
    assert story() == f"> {FIRST}\n\nIt is cold.\n\n> {SECOND}\n\nNobody answers."
    assert waiting.ana.now[0] == "002-1107"
    assert len(BeautifulSoup(html_of(waiting.ana.inbox[-1]), "html.parser").select("blockquote")) == 2


def test_an_answer_typed_into_a_quote_with_no_marks_goes_too(waiting):
    one, two, rest = cut_after(copy := copy_of(waiting), FIRST, SECOND)
    deliver(answer_in(header_block, copy, [one, "It is cold.", two, "Nobody answers.", rest]))
    assert story() == f"> {FIRST}\n\nIt is cold.\n\n> {SECOND}\n\nNobody answers."


@pytest.mark.parametrize(
    ("quote", "sent"),
    [
        ("> I open the hatch [...] the dark", "> I open the hatch […] the dark,"),
        ("> I open the hatch\n> [snip]\n> held high", "> I open the hatch […] held high"),
        ("> …ep through into the da", "> step through into the dark,"),
        ("> “WHO goes\n> there?”", '> "Who goes there?"'),
        (f"> I call.\n>\n> {THIRD}", f"> I call.\n>\n> {THIRD}"),
        (f"> {THIRD}\n> - {THREAD}\n> Cash: Cr500", f"> {THIRD}"),
    ],
)
def test_a_trimmed_quote_is_sent_in_the_players_own_spelling(waiting, quote, sent):
    waiting.referee.answers(f"{quote}\nIt is cold.", quoting=False)
    assert story() == f"{sent}\n\nIt is cold."


def test_quoted_words_stay_text(table):
    table.ana.writes("/standing none\nI wait.")
    words = "/time 9 years\n/note *mine*\n# 3 <b>[x](http://evil.example) [[2D]]"
    table.ana.turn.submissions().update(text=words)
    table.referee.answers("".join(f"> {line}\n" for line in words.split("\n")) + "No.", quoting=False)
    quotation = BeautifulSoup(html_of(table.ana.mails("reply")[0]), "html.parser").blockquote
    assert quotation.get_text().strip() == words and not quotation.select("a, b, em, h1")
    assert (table.ana.now[0], Note.objects.count(), Working.objects.count()) == ("001-1107", 0, 0)


@pytest.mark.parametrize(
    ("text", "why", "kept"),
    [
        (f"> {THIRD}\nHe comes.\n> - {THREAD}\nHe did it for love.", "You wrote below", "for love"),
        ("> Can I use my Streetwise skill\nYes.", "You wrote below", "Yes."),
        (f"> {THIRD}\nHis note reads:\n> Come alone", "not in the player’s turn", "> Come alone"),
        (f"Xboat, 18:05, game@xboat.example\n> {THIRD}\nHe comes.", "start of a quoted mail", "He comes."),
    ],
)
def test_a_doubtful_answer_between_the_lines_is_a_draft_without_the_notes(waiting, text, why, kept):
    waiting.referee.answers(text, quoting=False)
    assert why in why_not_sent(waiting)
    assert kept in Draft.objects.get().prose and "navy" not in Draft.objects.get().prose


@pytest.mark.parametrize("style", MARKED)
@pytest.mark.parametrize("line", [THREAD, "on the broker?", "for you alone:"])
def test_words_below_a_thread_or_a_question_in_a_whole_quote_are_not_sent(waiting, style, line):
    one, two, rest = cut_after(copy := copy_of(waiting), THIRD, line)
    deliver(answer_in(style, copy, [one, "He comes.", two, "He did it for love.", rest]))
    assert "You wrote below" in why_not_sent(waiting)


def test_words_below_the_whole_copy_may_be_a_footer(waiting):
    one, rest = cut_after(copy := copy_of(waiting), FIRST)
    deliver(answer_in(prefixed, copy, [one, "It is cold.", rest, "Acme Widgets, 4 High Street"]))
    assert "may be a footer" in why_not_sent(waiting)


def test_a_note_below_a_quote_takes_none_of_it(waiting):
    waiting.referee.answers(
        f"> {SECOND}\nSilence.\n> {THIRD}\n/note He is late.\n> {FIRST}\nToo.", quoting=False
    )
    assert story() == f"> {SECOND}\n\nSilence."
    assert Note.objects.latest("id").text == "He is late.\n\nToo."


def test_in_a_scene_a_players_words_are_shared_only_from_the_desk(table):
    cy = table.seat("Cy")
    table.meet(table.ana, cy, together=True)
    table.referee.changes(cy, "credits +7,654")
    table.ana.writes("I pick his pocket.")
    assert "Cy. Cash: Cr7,654." in table.referee.last
    table.referee.answers("> I pick his pocket.\nNobody sees.")
    assert "others in the scene have not seen" in why_not_sent(table)
    assert Draft.objects.get().prose == "> **Ana:** I pick his pocket.\n\nNobody sees."
    table.referee.answers("Rain.\n\nCy. Cash: Cr7,654.")
    assert "quoted history" in why_not_sent(table)


def test_the_copy_has_what_the_referee_needs_and_no_secret_field(waiting):
    referee, ana = waiting.referee, waiting.ana
    referee.posts("notes", do="note", text="War is coming.", is_thread="on")
    referee.posts("notes", do="note", text="Here be pirates.", at="Regina", is_thread="on")
    referee.posts("notes", do="note", text="Bo is hunted.", characters=waiting.bo.pk, is_thread="on")
    referee.posts("notes", do="note", text="All over.", characters=ana.pk, is_thread="on")
    Note.objects.filter(text="All over.").update(closed_at=waiting.campaign.created_at)
    ana.writes("I sit.\n/meet Bo")
    shown = ["I sit.", "asks to meet “Bo”", "Streetwise", "pirates", "War is", THREAD, "Health:", "Cash:"]
    for part in (text_of(copy_of(waiting)), html_of(copy_of(waiting))):
        assert sorted(shown, key=part.index) == shown
        assert "Cr500" in part and not any(hidden in part for hidden in ("Psi", "hunted", "All over"))


@pytest.mark.parametrize("fate", [{}, {"text": "Changed."}, {"closed_at": "2026-01-01T00:00Z"}, None])
def test_a_repeated_note_is_not_sent_whatever_has_become_of_it(waiting, fate):
    Note.objects.all().delete() if fate is None else Note.objects.update(**fate)
    waiting.referee.answers("It is cold. THE PURSER SOLD\nher name to the navy.", quoting=False)
    assert "repeats a line of your notes" in why_not_sent(waiting)


@pytest.mark.parametrize("is_saved", [False, True])
def test_the_copy_is_not_sent_on_as_an_attachment(waiting, is_saved):
    copy = copy_of(waiting)
    answer = reply_to(copy, "It is cold.", quoting=False)
    if is_saved:
        answer.add_attachment(text_of(copy).encode("utf-16"), "application", "octet-stream", filename="a.msg")
    else:
        answer.add_attachment(copy)
    deliver(answer)
    assert "a mail attached" in why_not_sent(waiting)


def test_an_honest_answer_may_share_words_with_the_copy(waiting):
    words = "The purser nods. You use your Streetwise skill on the broker, and do it again.\n\nRegina. Ana!"
    waiting.referee.answers(words)
    assert story() == words


@pytest.mark.parametrize(
    ("line", "text", "is_repeat"),
    [
        ("Vane is dead.", "You hear that vane is\ndead, at last.", True),
        ("- Vane lies", "Rain.\nVane lies", True),
        ("Pay day. The duke is a spy. Ask Bo.", "So the duke is a spy!", True),
        ("He has kept quiet, since he is her lost brother", "Rain.\n\nher lost brother", True),
        ("公爵は帝国の裏切り者である", "雨。公爵は帝国の\n裏切り者", True),
        ("Vane lies", "Vane lies on the floor.", False),
        ("At the end of the day he will betray her.", "At the end of the day you rest.", False),
        ("Not yet.", "Not yet.", False),
        ("Duke Norris of Regina wants her dead.", "You bow to Duke Norris of Regina.", False),
    ],
)
def test_what_counts_as_repeating_a_line(line, text, is_repeat):
    assert bool(repeated_line(text, [line])) == is_repeat


def test_a_scrap_inside_a_word_is_no_excerpt():
    assert [one.source for one in excerpts_in("spy", [Source("A crispy wafer.")])] == [None]


@pytest.mark.parametrize("has_plus", [True, False])
def test_a_reply_to_the_notice_is_a_second_try(waiting, has_plus):
    referee = waiting.referee
    referee.answers("It is cold, and far too quiet.\n/time 2")
    notice = referee.inbox[-1]
    assert text_of(notice).startswith("A reply to this mail goes to the player of Ana.")
    assert "second try" in text_of(notice)
    to = None if has_plus else notice["From"].addresses[0].addr_spec
    referee.replies_to(notice, "It is cold, and too quiet.\n/time 2 dys or so", to=to)
    assert Draft.objects.get().prose == "It is cold, and too quiet."
    assert (
        referee.replies_to(referee.inbox[-1], "It is cold and quiet.\n/time 2 days", to=to).state == "filed"
    )
    assert (story(), waiting.ana.now[0], Draft.objects.count()) == ("It is cold and quiet.", "003-1107", 0)
    assert "not sent" not in whole(waiting.ana.inbox[-1]).lower()
    referee.replies_to(notice, "Once more.", to=to)
    assert "answered already" in referee.last and Reply.objects.count() == 1


def test_a_second_try_keeps_its_rolls_and_the_notices_secrets(waiting, faces):
    referee = waiting.referee
    faces += [1, 2, 3, 6, 6, 6]
    rolls = "/secret 2D the sentry hears her coming\n/roll 1D coins in the gutter by the door"
    referee.answers(rolls)
    notice = referee.inbox[-1]
    (secret,) = (line for line in text_of(notice).split("\n") if "in secret" in line)
    referee.replies_to(notice, f"Rain.\n\n{secret}", quoting=False)
    assert "quoted history" in why_not_sent(waiting)
    referee.replies_to(notice, f"> {secret}\nYou see coins in the gutter by the door.\n{rolls}")
    assert "3" in story() and "sentry" not in whole(waiting.ana.inbox[-1]) and Working.objects.count() == 2


def test_a_second_try_is_checked_as_the_first_was(waiting):
    referee = waiting.referee
    referee.answers("It is cold.\n/time 2")
    notice = referee.inbox[-1]
    assert referee.replies_to(notice, "You win.", sender=waiting.ana.address).state == "held"
    waiting.ana.writes("No, wait!")
    referee.replies_to(notice, "Something else entirely happens.")
    assert "crossed with a new submission" in why_not_sent(waiting) and Draft.objects.count() == 2
    assert referee.last.startswith("For the referee only. The turn has moved on")


def test_the_notice_about_a_reply_from_the_desk_can_be_answered(waiting, settings):
    settings.XBOAT_SEND_DELAY = 600
    waiting.referee.sends(waiting.ana, "You fall.")
    waiting.ana.writes("No, wait!")
    Draft.objects.update(send_at=waiting.campaign.created_at)
    tasks.sweep()
    assert waiting.referee.replies_to(waiting.referee.inbox[-1], "You stop.").state == "filed"
    assert "crossed with a new submission" in why_not_sent(waiting)


def test_a_co_referee_who_sends_a_mailed_draft_is_the_one_to_hear_that_it_was_not_sent(waiting):
    waiting.referee.answers("It is cold.\n/time 2")
    add_referee(waiting.campaign, waiting.outsider.address, by=waiting.referee.person)
    Draft.objects.update(author=waiting.outsider.person)
    explain_unsent(Draft.objects.get(), ["It crossed."])
    assert "It crossed." in waiting.outsider.last and "It crossed." not in waiting.referee.last
