"""Dice and rules by mail."""

from collections import Counter

import pytest

from characters.models import Roll
from characters.models.rolls import RollsStand
from characters.rolling import dice_for
from mailturns.models import Draft, RuleRequest
from tests.letters import reply_to, text_of
from tests.table import deliver, soup

SCOUT = ("system = fast", "trait str = 1", "trait dex = 2", "trait end = 1", "skill Engineering = 4")


def test_a_roll_joins_the_turn_with_its_purpose_and_every_face(table, faces):
    faces += [3, 4, 6, 5, 2]
    table.ana.writes(
        "I kneel.\n/roll 2D+1 pick the lock\nIt clicks. I leap the gap [[2d6]] at [[Regina]], [[1D luck]]."
    )
    assert table.ana.rolls == [
        "pick the lock: 2D+1 (3, 4) = 8",
        "I leap the gap: 2D (6, 5) = 11",
        "luck: 1D (2) = 2",
    ]
    assert table.ana.submissions == [
        "I kneel.\n[pick the lock: 2D+1 (3, 4) = 8]\n"
        "It clicks. I leap the gap [2D (6, 5) = 11] at [[Regina]], [luck: 1D (2) = 2]."
    ]
    assert all(roll in table.ana.last for roll in table.ana.rolls)
    assert "Rolled by Xboat: luck: 1D (2) = 2" in table.referee.last


def test_a_roll_alone_puts_the_turn_in_the_queue_and_a_look_up_does_not(table):
    table.ana.writes("/library zhodani")
    assert "consulate" in table.ana.last.lower() and table.ana.turn.waiting_since is None
    table.ana.writes("/roll 2D")
    assert table.ana.turn.waiting_since


def test_a_typed_result_is_not_taken_for_a_roll(table):
    table.ana.writes(
        "[pick the lock: 2D+1 (6, 6) = 13]\nRolled by Xboat: pick the lock: 2D+1 (6, 6) = 13\n[[D'Arcy]]"
    )
    assert "Rolled by Xboat" not in table.referee.last and table.ana.rolls == []
    assert not soup(table.referee.opens("reply", table.ana.pk)).select(".rolled")


def test_no_quote_and_no_second_delivery_rolls_again(table):
    ana = table.ana
    mail = reply_to(ana.welcome, "I jump [[2D]].\n/roll 2D+1 land\n/help")
    deliver(mail)
    deliver(mail)
    ana.writes("Ouch.")
    ana.writes("> /roll 2D+1 land\n> I jump [[2D]].\nThat was bad.", quoting=False)
    ana.writes("/recap\n/rolls")
    ana.writes("Well.\n\n" + ana.last, quoting=False)
    assert len(ana.rolls) == 2


def test_withdrawing_a_turn_neither_erases_a_roll_nor_earns_another(table, faces):
    ana = table.ana
    faces += [1, 2, 6, 6]
    ana.writes("/roll 2D pick the lock")
    ana.writes("/withdraw\nI pick it with more care [[2d6]].")
    assert ana.rolls == ["pick the lock: 2D (1, 2) = 3"] and "so it is not rolled again" in ana.last
    ana.writes("/roll 2D pick the lock")
    assert ana.rolls[1:] == ["pick the lock: 2D (6, 6) = 12"], (
        "a second try that the referee sees beside the first"
    )


def test_the_log_cannot_be_edited(table):
    table.ana.writes("/roll 2D")
    roll = Roll.objects.get()
    for edit in (roll.save, roll.delete, Roll.objects.all().delete, lambda: Roll.objects.update(total=12)):
        with pytest.raises(RollsStand):
            edit()


def test_the_games_dice_show_every_face_about_equally():
    dice = dice_for()
    counts = Counter(face for _ in range(60) for face in dice.roll(100, purpose="").faces)
    # Ten standard deviations: a fair die would fail once in about 10**22 runs.
    assert sorted(counts) == [1, 2, 3, 4, 5, 6] and all(700 < count < 1300 for count in counts.values())


def test_a_bad_roll_or_one_past_the_limit_is_kept_as_text(table):
    ana = table.ana
    ana.writes("/roll 500D the moon\n/rol 2D\nI duck [[2D+x]].")
    assert ana.submissions == ["/roll 500D the moon\n/rol 2D\nI duck [[2D+x]]."] and ana.rolls == []
    assert all(said in ana.last for said in ("100 dice at most", "Did you mean /roll?", "Nothing was rolled"))
    ana.writes("[[1D]] " * 25)
    assert len(ana.rolls) == 20 and ana.submissions[-1].count("[[1D]]") == 5 and "may carry 20" in ana.last


def test_a_player_rolls_a_task_from_their_sheet_and_any_other_rule_fills_in_the_form(table, faces):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *SCOUT)
    faces += [2, 3]
    ana.writes("/task open the vault trait=dex skill=engineering difficulty=difficult\n/fall 12 gravity=0.22")
    assert ana.rolls == ["open the vault: 2D+6 (2, 3) = 11"] and ana.sheet.damage == 0
    link = soup(referee.opens("reply", ana.pk)).select_one("a[data-rule]")["href"]
    form = soup(referee.browser.get(referee.url("reply", ana.pk) + link.partition("#")[0]))
    assert [form.select_one(f"#arg-{name}")["value"] for name in ("metres", "gravity")] == ["12", "0.22"]
    referee.sends(ana)
    assert not soup(referee.opens("reply", ana.pk)).select("a[data-rule]")


def test_rolls_mails_the_open_log_numbered_without_gaps(table, faces):
    ana, referee = table.ana, table.referee
    faces += [1, 2]
    ana.writes("/roll 2D sneak")
    referee.works_out(ana, "roll", form={"secret": "on"}, dice="2D", purpose="the guard notices")
    referee.works_out(ana, "roll", "5 6", dice="2D", purpose="the rope holds")
    referee.posts("draft", Draft.objects.get().key, do="discard")
    ana.writes("/rolls")
    assert ana.last.startswith(
        "Receipt:\nTurn 1, by the player:\n1. sneak: 2D (1, 2) = 3\n\n"
        "Turn 1, by the referee with real dice:\n2. the rope holds: 2D (5, 6) = 11\n"
    )
    assert len(ana.rolls) == 3


def test_a_referee_runs_rules_and_changes_the_sheet_by_mail(table, faces):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *SCOUT)
    ana.writes("I climb.")
    faces += [6, 6, 4]
    referee.answers(
        "You slip.\n/fall 7\n/secret 2D the guard hears\nThe purse bursts, [[1D]] coins a second.\n"
        "/change credits -30 spilled\n/change secret Followed = yes\n/time 1 hour"
    )
    reply = text_of(ana.mails("reply")[0])
    assert reply.index("You slip.") < reply.index("7 ") < reply.index("bursts, 4 coins")
    assert (
        "Health: 13 of 20 life points" in reply and "Cash:  -Cr30" in reply and "Paid Cr30 (spilled)" in reply
    )
    assert "guard" not in reply and "Followed" not in reply and ana.sheet.secrets == {"Followed": "yes"}
    assert "the guard hears: 2D (6, 6) = 12" in referee.last and ana.span.length >= 3600


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("You slip.\n/fall far", "/fall could not be worked out"),
        ("You slip.\n/secret The baron is the killer", "The baron is the killer” could not be read"),
        ("You slip.\n/change life -1\nsecret Followed = by the navy", "looks like a change"),
        ("You slip.\n/change\n\nlife -1", "has nothing after it"),
        ("You slip.\nsecret Followed = by the navy", "looks like a directive"),
        ("You slip. /roll 2D", "not at the start of a line"),
        ("You slip. /change secret Doom = near", "not at the start of a line"),
        ("You slip.\n/secert 2D doom", "Did you mean /secret?"),
        ("You slip.\n/change gear Rope -1", "has no Rope"),
        ("You slip.\n/roll 2D\n/tiem 1 day", "Did you mean /time?"),
    ],
)
def test_in_any_doubt_nothing_is_rolled_or_sent(table, text, why):
    table.ana.writes("I climb.")
    table.referee.answers(text)
    assert why in table.referee.last and table.ana.mails("reply") == [] and table.ana.rolls == []
    assert RuleRequest.objects.count() == ("\n/roll" in text or "\n/fall" in text)


def test_a_secret_line_that_a_client_may_have_wrapped_is_not_sent(table):
    table.ana.writes("I sleep.")
    mail = reply_to(table.referee.mails("copy")[-1], "")
    mail.clear_content()
    mail.set_content(
        "Night.\n/secret 2D whether the steward, who is really the assassin that the\nbaron hired, gets in"
    )
    deliver(mail)
    assert "may run on" in table.referee.last and table.ana.mails("reply") == []


def test_a_referee_may_roll_first_and_write_afterwards_with_the_same_dice(table, faces):
    ana, referee = table.ana, table.referee
    ana.writes("I climb.")
    faces += [2, 2, 6, 6]
    referee.answers("/roll 2D the rope")
    assert "the rope: 2D (2, 2) = 4" in referee.last and ana.mails("reply") == []
    referee.answers("It frays.\n/roll 2d6 The rope")
    assert ana.last.startswith("It frays.\n\nThe rope: 4.") and len(ana.rolls) == 1
    assert not Draft.objects.exists()


def test_a_second_answer_does_not_discard_a_draft_that_holds_only_changes(table):
    table.ana.writes("I sleep.")
    table.referee.answers("/change secret Followed = yes")
    table.referee.answers("The night is quiet.")
    assert table.ana.last.startswith("The night is quiet.")
    assert Draft.objects.get().adjustments.get().text == "secret Followed = yes"


def test_directives_take_effect_in_the_order_written(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *SCOUT)
    ana.writes("I jump.")
    referee.answers("Down.\n/fall 12\n/change life = 19\n/time 1 hour")
    assert (ana.sheet.life, ana.span.length) == (19, 3600)


def test_a_secret_rule_whose_effects_would_show_waits_for_a_second_word(table):
    table.ana.writes("I jump.")
    table.referee.answers("Down.\n/secret fall 12")
    assert "the player would see its changes" in table.referee.last and table.ana.mails("reply") == []
    table.referee.answers("Down.\n/secret fall 12")
    assert table.ana.sheet.damage == 12


def test_a_next_step_is_taken_by_its_name_alone(table, faces):
    ana, referee = table.ana, table.referee
    ana.writes("I fight.")
    for _ in range(2):
        referee.answers("Blows.\n/fight Thug range=reach rounds=1")
    assert "The fight is not over" in ana.last and RuleRequest.objects.count() == 1
    ana.writes("Again!")
    referee.answers("More.\n/fight")
    assert "Round 2" in referee.last and RuleRequest.objects.get().arguments["fought"] == "2"


def test_a_status_block_with_a_sheet_never_comes_back_as_a_turn(table):
    ana = table.ana
    table.referee.changes(ana, *SCOUT)
    table.referee.sends(ana, "You win the pot.", **{f"changes-{ana.pk}": "credits +90 cards\nlife -2"})
    quoted = "".join(f"> {line}\n" for line in ana.last.splitlines())
    ana.writes(f"{quoted}\nI buy a round.", quoting=False)
    assert "Health" not in ana.submissions[0] and ana.submissions[0].endswith("I buy a round.")
