"""The referee's own tables, from pasting one to rolling it in the editor and by mail."""

from characters.sheets import sheet_of
from characters.tables import rumours_heard
from mailturns.actions.corrections import withdraw
from mailturns.actions.drafts import discard_draft
from mailturns.rules.npc_sheets import Life
from tests.letters import text_of
from tests.table import soup, words

TALK = "What they say:\n1. The duke is dead (false: he hides)\n2. [[Nowhere]] is haunted (true)"


def found(table, line):
    answer = table.referee.posts("slash", table.ana.pk, line=line)
    return [entry["line"] for entry in answer.json()["entries"]]


def test_a_pasted_table_is_shown_as_read_and_lies_beside_drafts_on_its_world(table):
    referee, ana, far = table.referee, table.ana, table.seat("Cy", at="Tollen")
    refused = referee.posts("added-tables", do="add", title="Bar talk", text="1-2 a\n4-6 b")
    assert "No row covers 3" in words(refused) and "4-6 b" in soup(refused).textarea.text
    typed = {"do": "add", "title": "Bar talk", "text": TALK, "at": "Regina"}
    tried = words(referee.posts("added-tables", preview="", **typed))
    assert "2 rumours, on a roll of 1d2" in tried and "no table called “Nowhere”" in tried
    assert "not for a row: What they say:" in tried and not table.campaign.own_tables.exists()
    assert "It belongs to Regina" in words(referee.posts("added-tables", **typed))
    assert "already" in words(referee.posts("added-tables", **typed))
    assert "The duke is dead" in words(referee.opens("reply", ana.pk))
    assert "The duke is dead" not in words(referee.opens("reply", far.pk))
    assert found(table, "/table ba")[0] == found(table, "/bar t")[0] == "/table Bar talk"


def test_a_mailed_rumour_is_remembered_until_its_reply_is_withdrawn(table):
    referee, ana = table.referee, table.ana
    referee.posts("added-tables", do="add", title="Rumours", text="The duke is dead (false: he hides)")
    ana.writes("I listen.")
    referee.answers("The bar is loud.\n/table rumours")
    letter = text_of(ana.inbox[-1])
    assert "Ana hears a rumour: The duke is dead." in letter and "hides" not in letter
    edit = {"title": "Talk", "text": "Rain\nThe old duke is dead", "is_rumours": "on"}
    rows = soup(referee.posts("table", "added-rumours", do="change", **edit)).select("tbody tr")
    assert ["Ana" in row.get_text() for row in rows] == [False, True]
    assert "False: he hides · from Rumours" in words(referee.opens("added-tables"))
    withdraw(ana.span, by=referee.person)
    assert not rumours_heard(table.campaign)


def test_the_next_copy_has_a_rumours_truth_and_an_answer_cannot_pass_it_on(table):
    referee, ana = table.referee, table.ana
    told, secret = "The old duke has drowned at sea", "he hides in the summer palace"
    referee.posts("added-tables", do="add", title="Rumours", text=f"{told} (false: {secret})")
    ana.writes("I listen.")
    referee.answers("The bar is loud.\n/rumour")
    assert secret in referee.last
    ana.writes("I look into it.\n\n/ask Is it far?")
    assert f"“Ana hears a rumour: {told}.” The rumour is false: {secret}." in text_of(
        referee.mails("copy")[-1]
    )
    referee.answers(f"No wonder, {secret}.")
    assert "was not sent" in referee.last and secret not in ana.last
    referee.answers(f"Everyone agrees. {told}.")
    assert "Everyone agrees" in ana.last


def test_a_kept_patrons_catch_is_in_the_copy_once(table):
    for title, text in {"Patrons": "- a clerk", "Jobs": "Find my cat (secret: it is stuffed)"}.items():
        table.referee.posts("added-tables", do="add", title=title, text=text)
    table.ana.writes("I look for work.")
    table.referee.answers("Someone sits down.\n/patron keep=yes")
    patron, confirmation = table.campaign.npcs.get(), " ".join(table.referee.last.split())
    assert f"{patron} is usually found at Regina." in confirmation
    assert f"{patron} gets a sheet." in confirmation and "trait Strength" not in confirmation
    table.ana.writes("I take it.")
    assert text_of(table.referee.mails("copy")[-1]).count("It is stuffed") == 1


def test_a_long_row_has_a_summary_and_is_mailed_whole(table):
    row = " ".join(f"Bell {number} rings out in the fog." for number in range(1, 11))
    table.referee.posts("added-tables", do="add", title="Bells", text=f"- {row}")
    table.ana.writes("I listen.")
    table.referee.answers("Night falls.\n/table Bells")
    assert table.campaign.workings.get().summary == row.partition(" Bell 9")[0]
    assert row in " ".join(table.ana.last.split())


def test_a_rumour_that_is_told_to_a_scene_is_heard_by_all(table):
    table.meet(table.ana, table.seat("Cy"), together=True)
    table.referee.works_out(table.ana, "rumour", form={"to-all": "on"})
    table.referee.works_out(table.ana, "rumour")
    table.referee.submits(table.ana, table.referee.reply_form(table.ana))
    heard = rumours_heard(table.campaign)
    assert len(heard["Ana"]) == 2 and heard["Cy"] == heard["Ana"][:1]


def test_a_patron_is_kept_by_mail_and_undone_with_the_reply(table):
    referee, ana, campaign = table.referee, table.ana, table.campaign
    ana.writes("I look for work.")
    referee.answers("Someone sits down.\n/patron Hale Voss")
    assert not campaign.npcs.exists() and "/keep-patron" in text_of(referee.inbox[-1])
    referee.replies_to(referee.inbox[-1], "Someone sits down.\n/patron Hale Voss\n/keep-patron")
    npc, thread = campaign.npcs.get(), campaign.notes.get()
    assert "Hale Voss, " in text_of(ana.inbox[-1]) and thread.is_thread and thread.npcs.get() == npc
    assert sheet_of(ana.character).deadlines[0].name.startswith("Hale Voss: ")
    assert Life.of(npc).after(None).upp and (npc.place, npc.world) == ("Regina", ana.span.world)
    withdraw(ana.span, by=referee.person)
    discard_draft(ana.turn.drafts.get(), by=referee.person)
    assert not (campaign.npcs.exists() or campaign.notes.exists() or sheet_of(ana.character).deadlines)
