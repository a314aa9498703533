"""Which old mails enter whose story, and how they make turns."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from mailturns.old_mail import CharacterChoice, Choices
from tests.mailturns.old_mail.archives import (
    ANA,
    BO,
    CHOICES,
    REFEREE,
    SHORT_STORY,
    START,
    mail,
    plan_of,
    reasons,
    reply,
    short_game,
    texts,
)

YEAR = 24 * 365
TWO = Choices((REFEREE,), (CharacterChoice("Ana Reyes", (ANA,)), CharacterChoice("Kit Reyes", (ANA,))))


def chain(*steps):
    """A thread that Ana starts, in which each step is a text, an hour and perhaps headers."""
    mails = []
    for text, hour, *headers in steps:
        options = headers[0] if headers else {}
        mails.append(
            reply(mails[-1], text, hour, **options) if mails else mail(ANA, REFEREE, text, hour, **options)
        )
    return mails


@pytest.mark.parametrize(
    "hours", [(0, 1, 2, 3), (0, -5, 2, 3), (0, 1, -YEAR, 3), (0, YEAR, 2, 3), (YEAR, 1, 2, 3), (0, 0, 0, 0)]
)
def test_a_wrong_clock_puts_no_answer_before_its_question_nor_after_a_later_thread(tmp_path, hours):
    mails = chain(*zip("ABCD", hours, strict=True))
    later = mail(ANA, REFEREE, "E", 100, subject="Part two")
    mails += [later, reply(later, "F", 101)]
    Random(1).shuffle(mails)
    plan = plan_of(tmp_path, mails)
    assert texts(plan) == [(["A"], ["B"]), (["C"], ["D"]), (["E"], ["F"])]
    dates = [one.sent_at for turn in plan.stories[0].turns for one in turn.mails]
    assert dates == sorted(dates)


@pytest.mark.parametrize("undated", range(4))
def test_a_mail_with_no_date_takes_its_place_from_its_thread(tmp_path, undated):
    mails = chain(*zip("ABCD", range(4), strict=True))
    del mails[undated]["Date"]
    plan = plan_of(tmp_path, mails[::-1])
    assert texts(plan) == [(["A"], ["B"]), (["C"], ["D"])]
    assert {one.sent_at.date() for turn in plan.stories[0].turns for one in turn.mails} == {START.date()}


def test_without_threading_the_order_is_that_of_zones_and_servers(tmp_path):
    mails = [
        mail(ANA, REFEREE, "C", -YEAR, Received="by mx.example.org; Wed, 1 May 2019 14:00:00 +0000"),
        mail(REFEREE, ANA, "B", 0, Date="Wed, 1 May 2019 05:00:00 -0800"),
        mail(ANA, REFEREE, "A", 0, Date="Wed, 1 May 2019 21:00:00 +0900"),
    ]
    assert texts(plan_of(tmp_path, mails)) == [(["A"], ["B"]), (["C"], [])]


def test_mails_that_refer_to_each_other_in_a_circle_are_kept(tmp_path):
    first = mail(ANA, REFEREE, "A", 0, Message_ID="<a@x>", In_Reply_To="<b@x>")
    second = mail(REFEREE, ANA, "B", 1, Message_ID="<b@x>", In_Reply_To="<a@x>")
    assert texts(plan_of(tmp_path, [first, second])) == [(["A"], ["B"])]
    assert texts(plan_of(tmp_path, [second, first])) == [(["A"], ["B"])]


def test_two_mails_in_a_row_share_a_turn(tmp_path):
    asked = mail(ANA, REFEREE, "A", 0)
    more, answer = reply(asked, "And A2", 1, sender=ANA, to=REFEREE), reply(asked, "B", 5)
    mails = [asked, more, answer, reply(answer, "And B2", 6, sender=REFEREE, to=ANA)]
    mails.append(mail(REFEREE, ANA, "A week later", 200, subject="Part two"))
    assert texts(plan_of(tmp_path, mails)) == [(["A", "And A2"], ["B", "And B2"]), ([], ["A week later"])]


def test_a_mail_that_crossed_with_an_answer_belongs_to_the_next_turn(tmp_path):
    asked = mail(ANA, REFEREE, "A", 0)
    answer, crossed = reply(asked, "B", 5), reply(asked, "C", 4.95, sender=ANA, to=REFEREE)
    assert texts(plan_of(tmp_path, [asked, answer, crossed])) == [(["A"], ["B"]), (["C"], [])]
    earlier = reply(asked, "C", 1, sender=ANA, to=REFEREE)
    mails = [asked, answer, earlier, reply(earlier, "D", 6)]
    assert texts(plan_of(tmp_path, mails)) == [(["A"], ["B"]), (["C"], ["D"])]


def test_an_answer_between_quoted_lines_keeps_them(tmp_path):
    asked = mail(
        ANA, REFEREE, "Is the hatch locked at all?\n\nAnd on 120-1105, was the guard here?\n\nBye now.", 0
    )
    text = "> Is the hatch locked at all?\n\nIt is.\n\n> And on 120-1105, was the guard here?\n\nHe was."
    answer = reply(asked, f"On Wednesday, {ANA} wrote:\n{text}\n\n> Bye now.\n", 1, quoting=False)
    assert texts(plan_of(tmp_path, [asked, answer]))[0][1] == [text]


def test_a_quote_with_no_marks_is_known_by_the_mail_that_it_copies(tmp_path):
    story = (
        "The broker counts the crates twice, and frowns at you.\nTwo of them have lost their customs seals."
    )
    opening = mail(REFEREE, ANA, story, 0)
    answer = reply(opening, f"I shrug.\n\n{story}", 1, quoting=False)
    assert texts(plan_of(tmp_path, [opening, answer]))[1][0] == ["I shrug."]


HABITS = {
    "top": "{text}\n\nOn Wed, 1 May 2019 at 12:00, {who} wrote:\n{marked}",
    "phone": "{text}\n\nSent from my iPhone\n\n> On 1 May 2019, at 12:00, {who} wrote:\n>\n{marked}",
    "bottom": "Am 01.05.2019 um 12:00 schrieb Kim:\n{marked}\n\n{text}\n\n-- \nKim, in Kiel",
    "office": "{text}\n\n-----Original Message-----\nFrom: other@work.example\n"
    "Sent: Wednesday, May 1, 2019 12:00 PM\nTo: Kim\nSubject: The game\n\n{plain}",
}


def test_writers_who_quote_in_different_ways_are_read_alike(tmp_path):
    said = ["I ask the clerk for a berth.", "She has one left, by the drives.", "I take it, and pay her."]
    said.append("The ship lifts at dawn tomorrow.")
    for habits in product(HABITS, repeat=3):
        mails = [mail(ANA, REFEREE, said[0], 0)]
        for hour, (text, habit) in enumerate(zip(said[1:], habits, strict=True), 1):
            plain = mails[-1].get_content()
            marked = "\n".join(f"> {line}" for line in plain.splitlines())
            body = HABITS[habit].format(text=text, who=mails[-1]["From"], marked=marked, plain=plain)
            mails.append(reply(mails[-1], body, hour, quoting=False))
        assert texts(plan_of(tmp_path, mails)) == [(said[:1], said[1:2]), (said[2:3], said[3:])], habits


def test_the_quote_of_a_missing_mail_is_not_taken_for_new_text(tmp_path):
    first, _, third = chain(
        ("I open the crate and look for the manifest.", 0), ("It is all sand.", 1), ("Oh.", 2)
    )
    assert texts(plan_of(tmp_path, [first, third])) == [
        (["I open the crate and look for the manifest.", "Oh."], [])
    ]


def test_a_story_gets_only_what_its_player_wrote_to_the_referee_or_was_sent(tmp_path):
    asked = mail(ANA, REFEREE, "Ana asks", 0)
    mails = [
        asked,
        reply(asked, "Behind her back", 1, to="friend@example.com", subject="Fwd: The game"),
        reply(asked, "Note to self", 2, to=REFEREE),
        reply(asked, "A friend's view", 3, sender="friend@example.com", to=f"{REFEREE}, {ANA}"),
        reply(asked, "Bo is told", 4, to=BO, subject="Fwd: The game"),
        mail(ANA, BO, "Between players", 5),
        mail(BO, ANA, "Bo copies the referee", 6, Cc=REFEREE, subject="Plans"),
        reply(asked, "Ana is answered", 7),
        mail(REFEREE, None, "To both, blind", 100, Bcc=f"{ANA}, {BO}", subject="News"),
    ]
    plan = plan_of(tmp_path, mails)
    assert texts(plan) == [(["Ana asks"], ["Ana is answered"]), ([], ["To both, blind"])]
    assert texts(plan, "Bo") == [
        ([], ["Bo is told"]),
        ([], ["To both, blind"]),
        (["Bo copies the referee"], []),
    ]
    assert (reasons(plan.skipped), plan.other_mails) == (["It was not sent to the referee."], 3)


def test_a_mail_to_all_the_players_answers_nobodys_turn(tmp_path):
    asked = mail(ANA, REFEREE, "A", 0)
    mails = [asked, mail(REFEREE, ANA, "Away till June", 1, Cc=BO, subject="Holiday"), reply(asked, "B", 900)]
    plan = plan_of(tmp_path, mails)
    assert texts(plan) == [([], ["Away till June"]), (["A"], ["B"])]
    assert texts(plan, "Bo") == [([], ["Away till June"])]


def test_both_sides_may_have_several_addresses_in_any_of_gmails_spellings(tmp_path):
    choices = Choices((REFEREE, "the.ref@gmail.com"), (CharacterChoice("Ana", (ANA, "Ana.R@gmail.com")),))
    mails = [
        mail("anar@googlemail.com", "theref+game@gmail.com", "A", 0),
        mail(REFEREE, f"{ANA}, ana.r@gmail.com", "B", 1),
    ]
    assert texts(plan_of(tmp_path, mails, choices)) == [(["A"], ["B"])]


def test_two_characters_are_told_apart_by_subject_and_thread(tmp_path):
    ana = chain(("A", 0, {"subject": "Ana at Regina"}), ("B", 1, {"subject": "The hold"}), ("C", 2))
    kit = [mail(ANA, REFEREE, "K", 3, subject="A question")]
    kit += [reply(kit[0], "L", 4, subject="Kit's answer"), reply(ana[2], "M", 5, subject="Kit (was: Ana)")]
    untold = [mail(ANA, REFEREE, "?", 6, subject=subject) for subject in ("Reyes", "Ana and Kit", "Kitchen")]
    plan = plan_of(tmp_path, ana + kit + untold, TWO)
    assert texts(plan, "Ana Reyes") == [(["A"], ["B"]), (["C"], [])]
    assert texts(plan, "Kit Reyes") == [(["K"], ["L", "M"])]
    assert (
        reasons(plan.skipped) == ["Its subject does not show whether it is for Ana Reyes or Kit Reyes."] * 3
    )


def test_subject_words_pick_a_game_out_of_a_friends_other_mail(tmp_path):
    choices = Choices((REFEREE,), (CharacterChoice("Ana", (ANA,), ("[Trav]",)),))
    mails = [
        *chain(("A", 0, {"subject": "[trav] one"}), ("B", 1)),
        mail(ANA, REFEREE, "Pub?", 2, subject="Travel"),
    ]
    assert texts(plan_of(tmp_path, mails, choices)) == [(["A"], ["B"])]


@pytest.mark.parametrize(
    "headers, reason",
    [
        ({"X_Gmail_Labels": "Archived,Drafts"}, "It is a draft."),
        ({"X_Gmail_Labels": "Wichtig,Entwürfe"}, "It is a draft."),
        ({"X_Unsent": "1"}, "It is a draft."),
        ({"X_Gmail_Labels": "Trash,Opened"}, "It was deleted."),
        ({"X_Mozilla_Status": "0009"}, "It was deleted."),
        ({"X_Gmail_Labels": "Spam"}, "It is in Spam."),
        ({"X_Gmail_Labels": "Chat"}, "It is a chat."),
        ({"Auto_Submitted": "auto-replied"}, "It is an automatic mail."),
        ({"List_Id": "<tml.example.org>"}, "It came from a mailing list."),
        ({"X_Xboat_Mail": "reply"}, "Xboat has already handled it."),
    ],
)
def test_what_is_never_part_of_a_game_is_left_out_with_its_reason(tmp_path, headers, reason):
    plan = plan_of(tmp_path, [mail(REFEREE, ANA, "The cook did it.", 2.5, **headers), *short_game()])
    assert (texts(plan), reasons(plan.skipped)) == (SHORT_STORY, [reason])


def test_copies_count_once_and_a_deleted_copy_does_not_hide_a_good_one(tmp_path):
    game = short_game()
    moved = b"X-Mozilla-Status: 0009\n" + game[1].as_bytes()
    del game[3]["Message-ID"]
    sent_again = reply(game[1], "It is shut.", 2.02)
    assert texts(plan_of(tmp_path, [moved, *game, *game, sent_again])) == SHORT_STORY


def test_different_mails_with_one_message_id_are_both_kept(tmp_path):
    mails = [mail(ANA, REFEREE, text, hour, Message_ID="<same@x>") for text, hour in (("A", 0), ("B", 1))]
    plan = plan_of(tmp_path, mails)
    assert texts(plan) == [(["A", "B"], [])]
    assert len({one.key for one in plan.stories[0].turns[0].mails}) == 2


def test_a_mail_or_a_thread_can_be_left_out(tmp_path):
    aside = mail(ANA, REFEREE, "Pub?", 1.2, subject="Friday")
    mails = [*short_game(), aside, mail(REFEREE, ANA, "Yes.", 1.5, subject="Re: Friday")]
    found = {one.text: one for turn in plan_of(tmp_path, mails).stories[0].turns for one in turn.mails}
    plan = plan_of(tmp_path, mails, replace(CHOICES, left_out={found["Pub?"].thread, found["I knock."].key}))
    assert texts(plan) == SHORT_STORY[:2]
    assert [one.text for one in plan.stories[0].left_out] == ["Pub?", "Yes.", "I knock."]
