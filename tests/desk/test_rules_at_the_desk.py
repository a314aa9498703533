"""Rule forms under the draft, sheets, ledgers and a campaign's own tables."""

from uuid import uuid4

from mailturns.models import Draft
from tests.letters import html_of, text_of
from tests.table import soup, words
from traveller.catalogue import procedures, tables

SCOUT = ("system = fast", "trait str = 1", "trait dex = 2", "trait end = 1", "credits +5,000 savings")


def cells(response):
    return [[cell.text.strip() for cell in row.select("td")] for row in soup(response).select("tbody tr")]


def test_a_campaign_that_uses_no_rules_sees_no_sheet_and_no_rolls(table):
    page = soup(table.referee.opens("reply", table.ana.pk))
    assert not page.select_one("#no-sheet").has_attr("open")
    for unseen in page.select("#no-sheet, noscript"):
        unseen.decompose()
    assert "sheet" not in page.get_text().lower() and "roll" not in page.get_text().lower()
    table.referee.sends(table.ana)
    assert "Health" not in table.ana.last and "Cash" not in table.ana.last
    assert "Sheet" not in words(table.ana.browser.get(f"/story/{table.ana.pk}/"))


def test_an_outcome_drops_into_the_draft_and_takes_effect_as_edited_when_it_is_sent(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *SCOUT)
    page = referee.works_out(ana, "fall", form={"prose": "The ledge gives way."}, metres="12")
    form = referee.reply_form(ana)
    assert form["prose"].startswith("The ledge gives way.\n\nAna") and form[f"changes-{ana.pk}"].startswith(
        "life -12"
    )
    assert ana.sheet.life == 20 and "8 of 20 life points, wounded" in words(page)
    referee.submits(ana, form, **{f"changes-{ana.pk}": "life -4 a soft landing\ngear Rope"})
    assert ana.sheet.life == 16
    for body in (text_of(ana.inbox[-1]), html_of(ana.inbox[-1])):
        assert "Health: 16 of 20 life points, lightly hurt" in body and "Cr5,000" not in body
        assert "Lost 4 life points (a soft landing). Gained a rope." in body


def test_one_rule_builds_on_the_last_and_a_task_shows_exact_odds(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *SCOUT)
    task = {"rule": "task", "arg-trait": "Dexterity"}

    def odds():
        return referee.browser.post(referee.url("odds", ana.pk), referee.reply_form(ana) | task).json()[
            "odds"
        ]

    assert odds() == "Chance of success: 13 in 18 (72.2%)."
    referee.works_out(ana, "fall", metres="12")
    assert odds() == "Chance of success: 7 in 12 (58.3%)." and ana.rolls == []
    referee.works_out(ana, "task", form={"time": "1 day"}, time="2 hours")
    assert referee.reply_form(ana)["time"] == ["1 day 2 hours"]


def test_a_refused_form_rolls_nothing_and_loses_nothing(table):
    page = table.referee.works_out(table.ana, "task", "3", form={"prose": "So far."}, purpose="climb")
    assert "needs 1 more" in words(page) and soup(page).select_one("#arg-purpose")["value"] == "climb"
    assert "Too many dice" in words(table.referee.works_out(table.ana, "task", "3 4 5"))
    assert Draft.objects.get().prose == "So far." and table.ana.rolls == []


def test_a_double_click_rolls_once_and_so_do_preview_and_send(table, faces):
    ana, referee = table.ana, table.referee
    form = referee.reply_form(ana) | {"rule": "roll", "arg-dice": "1D", "roll-key": uuid4()}
    for _ in range(2):
        referee.submits(ana, form, do="rule")
    faces += [5]
    for action, prose in (("preview", "Guards: [[1D]]."), ("send", "Dogs: [[1D]].")):
        form = referee.reply_form(ana)
        for _ in range(2):
            referee.submits(ana, form, do=action, prose=prose)
        assert Draft.objects.count() == (action == "preview")
    assert (
        ana.rolls == ["1D (1) = 1", "Guards: 1D (5) = 5", "Dogs: 1D (1) = 1"] and len(ana.mails("reply")) == 1
    )


def test_the_outcome_of_a_discarded_draft_can_be_put_back_without_a_roll(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *SCOUT)
    referee.works_out(ana, "exposure", severity="2")
    was, rolls = referee.reply_form(ana), ana.rolls
    assert "Put it in the draft again" not in words(referee.opens("reply", ana.pk))
    button = soup(referee.posts("draft", Draft.objects.get().key, do="discard")).find(
        string="Put it in the draft again"
    )
    for _ in range(2):
        referee.browser.post(button.find_parent("form")["action"], {"key": button.parent["value"]})
    now = referee.reply_form(ana)
    assert (
        all(now[name] == was[name] for name in ("prose", "time", f"changes-{ana.pk}"))
        and ana.rolls == rolls != []
    )


def test_the_next_step_of_a_secret_rule_is_secret_too(table):
    table.referee.works_out(table.ana, "fight", form={"secret": "on"}, foes="Thug, life 99", rounds="1")
    assert "secret=" in soup(table.referee.opens("reply", table.ana.pk)).select_one("a[data-rule]")["href"]


def test_a_change_that_cannot_be_made_stops_the_reply(table):
    page = table.referee.sends(table.ana, time="1 day", **{f"changes-{table.ana.pk}": "credits +5\nlfe -2"})
    assert (
        "“lfe -2” cannot be read" in words(page)
        and table.ana.span.number == 0
        and not table.ana.sheet.credits
    )


def test_the_ledger_ties_each_change_to_its_turn_and_follows_an_amended_date(table):
    ana, referee = table.ana, table.referee
    referee.changes(ana, *SCOUT)
    referee.sends(ana, time="1 week", **{f"changes-{ana.pk}": "credits -0.10 tea\nsecret Owes = 9"})
    referee.changes(ana, "credits = 100")
    referee.posts("span", ana.span.pk, do="amend", length="2 weeks", place="Regina", confirmed="1")
    assert cells(ana.browser.get(f"/story/{ana.pk}/sheet/")) == [
        ["2", "015-1107", "", "-Cr4,899.90", "Cr100"],
        ["1", "015-1107", "Tea", "-Cr0.10", "Cr4,999.90"],
        ["Start", "001-1107", "Savings", "+Cr5,000", "Cr5,000"],
    ]
    ana.writes("/sheet")
    assert "Traits: Strength +1, Dexterity +2, Endurance +1" in ana.last and "Owes" not in ana.last


def test_the_sheets_form_sent_twice_changes_it_once(table):
    for _ in range(2):
        page = table.referee.posts("sheet", table.ana.pk, do="change", changes="credits +5", seen=0)
    assert table.ana.sheet.credits == 5 and "has changed since" in words(page)


def test_withdrawing_a_reply_undoes_its_changes_and_its_way_but_not_its_rolls(table):
    ana, referee = table.ana, table.referee
    referee.sends(ana)
    referee.works_out(ana, "roll", dice="2D")
    journey = {"way": "6 hours\n1 week: in transit to Efate", f"changes-{ana.pk}": "gear Rope +1"}
    referee.sends(ana, time="2 hours", place="Efate", **journey)
    assert "(1 week later)" in ana.last and (ana.span.number, ana.now) == (
        4,
        ("008-1107 08:00", "Efate"),
    )
    referee.changes(ana, "gear Rope -1", "credits +7")
    assert "depends on it" in words(referee.posts("span", ana.span.pk, do="withdraw", confirmed="1"))
    referee.changes(ana, "gear Rope +1")
    ana.character.changes.filter(kind="gear", entry__reply=None).delete()
    referee.posts("span", ana.span.pk, do="withdraw", confirmed="1")
    assert (ana.sheet.gear, ana.sheet.credits, len(ana.rolls), ana.now) == ({}, 7, 1, ("001-1107", "Regina"))
    assert {name: referee.reply_form(ana)[name] for name in journey} == journey
    assert len(ana.mails("correction")) == 1 and "001-1107" in ana.last


def test_in_a_scene_each_sheet_changes_alone(table):
    ana, cy, referee = table.ana, table.seat("Cy"), table.referee
    table.meet(ana, cy, together=True)
    referee.changes(cy, *SCOUT)
    referee.works_out(ana, "fall", form={"for": cy.pk}, metres="3")
    referee.submits(ana, referee.reply_form(ana), prose="Down you go.")
    assert (ana.sheet.damage, cy.sheet.damage) == (0, 3) and "Health" not in ana.last
    assert "falls" in cy.last and "falls" not in ana.last, "the account is an aside, unless it is for all"
    ana.writes("I help.")
    referee.answers("You bind it.\n/change life +1")
    assert "says whose it is" in referee.last
    referee.answers("You bind it.\n/change cy: life +1")
    assert cy.sheet.damage == 2


def test_a_referee_extends_the_library_for_their_campaign_alone(table):
    text = tables()["library"].as_text() + "\nGrey launch | | Nobody admits to owning one."
    assert "This campaign's own" in words(table.referee.posts("table", "library", do="replace", text=text))
    table.ana.writes("/library grey launch")
    assert "Nobody admits" in table.ana.last and "Grey launch" not in tables()["library"].names
    refused = table.referee.posts("table", "library", do="replace", text="a | b | c | d")
    assert "Line 1: It has more than" in words(refused) and "a | b | c | d" in words(refused)
    table.referee.posts("table", "library", do="replace", text="")
    assert not table.campaign.own_tables.exists()


def test_every_rule_has_a_form_and_every_table_a_page_that_owns_up_to_its_origin(table):
    for name, rule in procedures().items():
        assert rule.summary in soup(table.referee.opens("rule-fields", rule=name)).text
    for name, one in tables().items():
        assert one.caveat in soup(table.referee.opens("table", name)).get_text()
    assert len(soup(table.referee.opens("rules")).select("main li")) == len(procedures()) + len(tables())
