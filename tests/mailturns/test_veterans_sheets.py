"""A sheet from before pensions were paid and weapons were chosen, played by mail."""

from mailturns.actions.corrections import withdraw

STORED = (
    *("system = classic", "field Career = Navy", "field Terms = 6", "skill Gun Combat = 2", "gear Gun +1"),
    "field Decorations = Starburst for Extreme Heroism",
)


def test_an_older_sheet_gets_its_choice_and_its_pay_and_withdrawing_takes_them_back(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *STORED)
    before = ana.sheet
    ana.writes("I pack.\n/choose Laser Rifle")
    assert "/choose is with the referee" in ana.last
    referee.answers("Years pass.\n/choose Laser Rifle\n/time 2 years 3 days")
    assert (ana.sheet.skills, ana.sheet.gear) == ({"Laser Rifle": 2}, {"Laser Rifle": 1})
    assert ana.sheet.credits == 2 * (6000 + 1000)

    withdraw(ana.span, by=referee.person)
    assert ana.sheet == before
