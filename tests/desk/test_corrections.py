from mailturns.models import Draft
from tests.table import form_fields, soup, words
from timelines.models import Letter, Tie


def correct(table, span, **fields):
    """See what would move, then confirm. Return the words of the first page."""
    shown = table.referee.posts("span", span.pk, **fields)
    before = table.ana.now
    if form := soup(shown).select_one("#ask-first"):
        assert table.ana.now == before
        table.referee.posts("span", span.pk, confirmed="1", **form_fields(form))
    return words(shown)


def test_an_amendment_is_shown_first_then_mailed_and_both_versions_are_kept(table):
    referee, ana = table.referee, table.ana
    referee.sends(ana, time="2 weeks", place="Efate")
    first = ana.span
    table.meet(ana, table.bo)
    referee.sends(ana, time="1 day")
    fields = {"do": "amend", "length": "1 week", "place": "Efate", "message": "My slip."}
    shown = words(referee.posts("span", first.pk, **fields))
    assert (
        "now Efate on 016-1107, would be Efate on 009-1107" in shown
        and "Bo’s story would fall 1 week earlier" in shown
    )
    assert (ana.now[0], ana.mails("correction")) == ("016-1107", [])

    correct(table, first, **fields)
    assert (ana.now[0], table.bo.now[0], table.bo.mails("correction")) == ("009-1107", "001-1107", [])
    assert (
        "Turn 1 took 1 week, not 2 weeks." in ana.last and "My slip." in ana.last and "009-1107" in ana.last
    )
    assert "2 weeks, Efate. Amended to 1 week, Efate." in words(referee.opens("span", first.pk))


def test_an_amendment_that_breaks_a_meeting_is_refused_naming_it(table):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy)
    for player in (ana, cy):
        table.referee.sends(player, time="1 week", place="Yori")
    table.meet(ana, cy)
    for change, named in [
        ({"length": "2 weeks"}, "Ana and Cy met at Yori"),
        ({"place": "Efate"}, "Ana and Cy met, but"),
    ]:
        fields = {"do": "amend", "length": "1 week", "place": "Yori", "confirmed": "1", **change}
        page = words(table.referee.posts("span", ana.span.pk, **fields))
        assert "nothing is changed" in page and named in page
    assert (ana.now, ana.mails("correction")) == (("008-1107", "Yori"), [])


def test_a_withdrawn_reply_returns_as_a_draft_and_its_letter_is_unread_again(table):
    referee, ana = table.referee, table.ana
    table.bo.writes("/letter Ana\nHello")
    letter = Letter.objects.get()
    referee.posts("letter", letter.pk, do="pass", recipient=ana.pk, transit="1 week")
    ana.writes("I jump.")
    referee.sends(ana, "You misjump.", "1 week", "Yori", letter=letter.pk)

    assert "would be Regina on 001-1107" in correct(table, ana.span, do="withdraw")
    assert (ana.now, ana.submissions, Tie.objects.count()) == (("001-1107", "Regina"), ["I jump."], 0)
    assert "The reply to turn 1 is withdrawn" in ana.last and ana.turn.waiting_since
    assert "misjump" not in words(ana.browser.get(f"/story/{ana.pk}/"))
    assert "You misjump." in words(referee.opens("character", ana.pk))
    referee.submits(ana, referee.reply_form(ana), prose="You arrive.")
    assert "A letter from Bo" in ana.last and ana.now == ("008-1107", "Yori") and not Draft.objects.exists()


def test_a_reply_that_a_later_event_depends_on_cannot_be_withdrawn(table):
    table.referee.sends(table.ana, time="1 week", place="Efate")
    table.meet(table.ana, table.bo)
    assert "Ana and Bo met at Efate" in correct(table, table.ana.span, do="withdraw")
    assert (table.ana.now, Draft.objects.count()) == (("008-1107", "Efate"), 0)


def test_a_scene_is_amended_and_withdrawn_together(table):
    ana, cy = table.ana, table.seat("Cy")
    table.meet(ana, cy, together=True)
    table.referee.sends(ana, time="1 week", **{f"aside-{cy.pk}": "Psst."})
    correct(table, cy.span, do="amend", length="2 days", place="Yori")
    assert ana.now == cy.now == ("003-1107", "Yori")
    correct(table, cy.span, do="withdraw")
    assert ana.now == cy.now == ("001-1107", "Regina")
    assert [len(player.mails("correction")) for player in (ana, cy)] == [2, 2]
    assert table.referee.reply_form(ana)[f"aside-{cy.pk}"] == "Psst."


def test_an_unread_letter_does_not_stop_a_withdrawal(table):
    table.referee.sends(table.ana, time="1 week")
    table.ana.writes("/letter The Duke\nSire!")
    correct(table, table.ana.span, do="withdraw")
    assert (table.ana.now[0], Letter.objects.get().sent.number) == ("001-1107", 0)
