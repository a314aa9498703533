"""Paste, see what was understood, accept: on a sheet, for a new character, for NPCs and on an application."""

import json
from email.message import EmailMessage

from django.core.management import call_command

from characters.sheets import own_sheet, sheet_of
from mailturns.rules.npc_sheets import Life
from tests.desk.buttons.pressing import press
from tests.table import Correspondent, deliver, soup, words
from timelines.actions.npcs import track_npc

SCOUT = """Scout Rin Okafor  7A8894-9  Age 30  Cr20,000
Pilot (small craft)-2, Athletics-0
Revolver, 2 High Passages

<b>hums</b> <script>x</script>
Year 1: Basic training.
Year 2: Wounded on Efate."""


def read(table, name, *arguments, **typed):
    return press(table.referee, table.referee.opens(name, *arguments), "paste", **typed)


def test_a_sheet_is_shown_then_accepted_and_can_be_undone(table):
    table.referee.changes(table.ana, "system = fast", "credits +5", "gear Rope")
    before = table.ana.sheet
    shown = read(table, "paste-sheet", table.ana.pk, text=SCOUT)
    assert "Cash: 20,000 was 5" in words(shown) and "Cepheus" in words(shown)
    assert soup(shown).select_one("#unread li").text == "hums <script>x</script>"
    assert table.ana.sheet == before

    done = press(table.referee, shown, "accept")
    sheet = table.ana.sheet
    assert (sheet.system, sheet.upp, sheet.credits) == ("cepheus", "7A8894", 20000)
    assert sheet.gear == {"Rope": 1, "Revolver": 1, "High Passage": 2}
    assert sheet.secrets == {"Psionic strength": "9"} and not own_sheet(table.ana.character).secrets

    again = read(table, "paste-sheet", table.ana.pk, text=SCOUT)
    assert "already says all" in words(press(table.referee, again, "accept")) and table.ana.sheet == sheet
    press(table.referee, done, "Undo")
    assert table.ana.sheet == before


def test_the_kind_can_be_changed_but_unread_text_cannot_be_accepted(table):
    shown = read(table, "paste-sheet", table.ana.pk, text=SCOUT)
    shown = press(table.referee, shown, "accept", text="UPP 999999")
    assert "changed since it was read" in words(shown) and not table.ana.sheet.traits
    press(table.referee, shown, "accept", system="cepheus")
    assert (table.ana.sheet.system, table.ana.sheet.upp) == ("cepheus", "999999")
    assert "other sheets" in words(read(table, "paste-sheet", table.bo.pk, text="UPP 777777"))


def test_a_new_character_takes_the_sheets_name(table):
    shown = press(table.referee, read(table, "paste-character", text=SCOUT), "accept")
    assert "required" in words(shown) and table.campaign.characters.count() == 2
    press(table.referee, shown, "accept", player="cy@example.org", at="Regina")
    assert sheet_of(table.campaign.characters.get(name="Rin Okafor")).upp == "7A8894"
    assert "Cr20,000" in Correspondent("cy@example.org").last


def test_npcs_are_not_doubled_and_keep_their_sheets(table):
    hale = track_npc(table.campaign, "Captain Jon Hale", by=table.referee.person)
    hale.description = "Owes Ana a favour."
    hale.save()
    text = "People so far\n\nCaptain Jon Hale 678987 Admin-2\nMira Voss - runs the bar"
    for _ in range(2):
        press(table.referee, read(table, "paste-npcs", text=text), "accept")
    hale, mira = table.campaign.npcs.all()
    sheet = Life.of(hale).before(None)
    assert hale.description == "Owes Ana a favour." and list(sheet.secrets) == ["Psionic reaction"]
    assert (sheet.upp, sheet.skills, sheet.fields) == ("678987", {"Admin": 2}, {"Career": "Captain"})
    assert (mira.name, mira.description) == ("Mira Voss", "runs the bar")
    assert "People so far" in table.campaign.notes.get().text


def test_a_list_of_npcs_is_undone_but_for_those_changed_since(table):
    npcs = table.campaign.npcs
    npcs.create(name="Hale", name_key="hale", description="Owes Ana a favour.")
    text = "People so far\n\nHale 777777 - takes bribes\nMira Voss 888888 Pilot-1\nOdo Finch - sells maps"
    done = press(table.referee, read(table, "paste-npcs", text=text), "accept")
    npcs.filter(name="Odo Finch").update(description="Forges maps.")
    assert "changed or used since: Odo Finch." in words(press(table.referee, done, "Undo"))
    kept = dict(npcs.values_list("name", "description"))
    assert kept == {"Hale": "Owes Ana a favour.", "Odo Finch": "Forges maps."}
    assert not table.campaign.notes.exists() and not npcs.filter(changes__isnull=False)


def applies(table, text, attached=None):
    table.referee.posts("joining", do="door", is_open="on")
    message = EmailMessage()
    message["From"], message["To"] = "cy@example.org", table.campaign.door.address
    message.set_content(text)
    if attached:
        message.add_attachment(attached, maintype="text", subtype="plain", filename="rin.txt")
    deliver(message)
    return table.referee.opens("application", table.campaign.applications.get().pk)


def test_an_applicants_sheet_and_history_are_theirs_on_approval(table):
    page = applies(table, f"/at Regina\n\n{SCOUT}")
    assert "7A8894" in soup(page).select_one("#understood").text
    press(table.referee, page, "approve", changes="skill Admin +1")
    sheet = sheet_of(table.campaign.characters.get(name="Rin Okafor"))
    assert (sheet.upp, sheet.skills["Admin"], sheet.fields["Year 2"]) == ("7A8894", 1, "Wounded on Efate.")


def test_an_attached_sheet_can_be_corrected(table):
    page = applies(table, "My sheet is attached.", SCOUT.encode("utf-16"))
    page = press(table.referee, page, "reread", sheet=SCOUT.replace("7A8894", "7A8895"))
    assert "7A8895" in soup(page).select_one("#understood").text and not soup(page).select(".error")
    page = press(table.referee, page, "approve", at="Regina", sheet=SCOUT.replace("7A8894", "7A8896"))
    assert "changed since it was read" in words(page)
    press(table.referee, page, "approve")
    assert sheet_of(table.campaign.characters.get(name="Rin Okafor")).upp == "7A8896"
    assert "Typed too late" in press(table.referee, page, "reread", sheet="Typed too late").text


def test_the_command_needs_no_database(tmp_path, capsys):
    (file := tmp_path / "rin.txt").write_text(SCOUT, encoding="utf-16")
    call_command("sheet", "read", str(file), "--json")
    printed = json.loads(capsys.readouterr().out)
    assert (printed["name"], printed["credits"], printed["traits"]["Dexterity"]) == ("Rin Okafor", 20000, 10)
    assert printed["gear"] == {"Revolver": 1, "High Passage": 2} and len(printed["unread"]) == 1
    call_command("sheet", "read", str(file))
    assert "skills:   Pilot (small craft)-2, Athletics-0\n" in capsys.readouterr().out
