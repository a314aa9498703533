"""A sheet from before pensions were paid and weapons were chosen, played by mail."""

from mailturns.actions.corrections import withdraw
from tests.table import words

STORED = (
    *("system = classic", "field Career = Navy", "field Terms = 6", "skill Gun Combat = 2", "gear Gun +1"),
    "field Decorations = Starburst for Extreme Heroism",
)
WARNING = "Do not pay it by hand as well."


def test_an_older_sheet_gets_its_choice_and_its_pay_and_withdrawing_takes_them_back(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *STORED)
    before = ana.sheet
    ana.writes("I pack.\n/choose Laser Rifle")
    assert "/choose is with the referee" in ana.last
    referee.answers(answer := "Years pass.\n/choose Laser Rifle\n/time 2 years 3 days")
    assert WARNING in referee.last and ana.sheet == before
    referee.replies_to(referee.mails("notice")[-1], answer)
    assert (ana.sheet.skills, ana.sheet.gear) == ({"Laser Rifle": 2}, {"Laser Rifle": 1})
    assert ana.sheet.credits == 2 * (6000 + 1000)

    withdraw(ana.span, by=referee.person)
    assert ana.sheet == before


def test_only_the_first_payment_warns_and_no_year_is_paid_twice(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *STORED)
    ana.writes("I wait.")
    referee.answers("Months pass.\n/time 300 days")
    assert "Months pass." in ana.last and not ana.sheet.deadlines
    assert WARNING in words(referee.opens("outlook", ana.pk, time="65 days"))
    referee.sends(ana, time="65 days")
    assert ana.sheet.credits == 7000
    for time, credits in (("1 day", 7000), ("1 year", 14_000)):
        ana.writes(f"I wait {time}.")
        referee.answers(f"You wait {time}.\n/time {time}")
        assert f"You wait {time}." in ana.last and ana.sheet.credits == credits


def test_a_referee_who_pays_by_hand_can_go_on_so(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *STORED)
    ana.writes("I wait.")
    referee.answers(answer := "A year passes.\n/time 1 year\n/change credits +6000 pension")
    line = "/pension yearly=0 subsidy=0"
    assert line in referee.last
    referee.answers(f"{answer}\n{line}")
    assert (ana.sheet.credits, ana.sheet.deadlines) == (6000, ())
