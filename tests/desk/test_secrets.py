"""Plants a marker in every secret field, and looks for it in all that one player can get."""

from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from random import Random
from uuid import uuid4
from zipfile import ZipFile, is_zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaign.maps.atlases import atlas_of
from campaign.maps.worlds import store_world
from campaign.models import Note
from desk import urls
from desk.search.rebuilding import reindex
from mailturns import tasks
from mailturns.actions.past import tell_story_so_far
from mailturns.models import Draft, Question, Reply, ReplyVersion, Seat, Turn
from mailturns.old_turns import OldTurn
from tests.letters import reply_address, text_of, whole
from tests.past import bring_in, old
from tests.quoting import ATTRIBUTIONS, STYLES, Quote, answer_in
from tests.sectors import chart
from tests.table import deliver, soup, words
from timelines.models import Letter, News, Npc, Plan

MARK = "sekrit"
LONG_AGO = datetime(2001, 1, 1, tzinfo=UTC)


def readable(content):
    if not is_zipfile(BytesIO(content)):
        return content.decode()
    with ZipFile(BytesIO(content)) as book:
        return "".join(book.read(name).decode() for name in book.namelist())


def players_pages():
    return [pattern.name for pattern in urls.urlpatterns if str(pattern.pattern).startswith("story/")]


def _plant_in_the_rules(table, cy):
    """Ana and Cy share a scene."""
    referee, ana = table.referee, table.ana
    referee.changes(
        cy, f"field Rank = {MARK}", f"credits +5 {MARK}", f"ship {MARK} = 100 tons", f"raid = {MARK}"
    )
    referee.changes(ana, "system = fast", "trait End = 1", "credits +9 open wages", f"secret Psi = {MARK}")
    cy.writes(f"/roll 2D {MARK}")
    ana.writes("/task skill=Psi")
    referee.posts(
        "application",
        table.campaign.applications.create(email=f"{MARK}@example.net").pk,
        do="write",
        text=MARK,
    )
    referee.works_out(ana, "roll", form={"secret": "on"}, dice="2D", purpose=MARK)
    referee.works_out(ana, "roll", dice="2D", purpose="an open roll")
    referee.works_out(ana, "psionic-screening")
    referee.posts("added-tables", do="add", title=f"Talk {MARK}", text=f"A storm is due (false: {MARK})")
    referee.posts("table", "patron-twists", do="replace", text=f"{MARK}\n{MARK} again")
    referee.works_out(ana, "rumour")
    referee.works_out(ana, "patron", keep="yes")
    referee.works_out(ana, "roll", form={"for": cy.pk, "secret": "on"}, dice="2D", purpose=MARK)
    referee.works_out(ana, "roll", form={"for": cy.pk}, dice="2D", purpose=MARK)
    referee.submits(ana, referee.reply_form(ana), do="save", prose="They go on.")
    changes = {
        f"changes-{ana.pk}": f"due {MARK} = 0 days into play, routine: credits -1\n"
        f"due Due {MARK} = 9 years into play\n"
        f"due Open debt = 9 years into play, shared: gear {MARK} +1\n"
        f"secret Doom = {MARK}\nnpc Vane = {MARK}\nthread Vane = {MARK}\n"
        f"for Vane: gear {MARK}\nheard {MARK} = A storm is due | {MARK}",
        f"changes-{cy.pk}": f"gear {MARK}\ndue {MARK} = 9 years into play, shared",
    }
    referee.submits(ana, referee.reply_form(ana), **changes)
    referee.submits(ana, referee.reply_form(ana), do="save", **{f"changes-{ana.pk}": f"gear Unsent {MARK}"})


def _plant_on_the_map_and_in_the_market(table):
    """Ana is alone. A secret cargo roll of 11 is used again by an open purchase."""
    referee, ana = table.referee, table.ana
    chart(table)
    regina = atlas_of(table.campaign).find("Regina")
    lair = replace(regina, bases="NPC", remarks=f"Old ruins, pirate haven, run by {MARK}")
    store_world(table.campaign.sectors.get(name=regina.sector), lair, by=referee.person)
    referee.changes(ana, "ship Tern = 200 tons, hold 80", "credits +900,000")
    referee.works_out(ana, "world", world="Regina")
    referee.works_out(ana, "buy-cargo", "5 6", form={"secret": "on"})
    referee.works_out(ana, "market", form={"secret": "on"})
    referee.works_out(ana, "buy-cargo", tons=1)
    referee.submits(ana, referee.reply_form(ana))


def test_a_pirate_base_and_a_secret_cargo_roll_are_the_referees_alone(table):
    referee, ana = table.referee, table.ana
    _plant_on_the_map_and_in_the_market(table)
    pages = [
        ana.browser.get(reverse(name, args=[ana.pk]), query)
        for name in players_pages()
        for query in ({"show": "changes", "at": "Regina"}, {"show": "rolls", "as": "table"})
    ]
    got = "\n".join([*map(whole, ana.inbox), *(readable(page.content) for page in pages)]).lower()
    assert all(told in got for told in ("naval base", "old ruins", "buys 1 ton"))
    secrets = ("pirate", "corsair", MARK, "rolled 11", "showed 11", "buying", "on offer", "basic ore")
    assert [secret for secret in secrets if secret in got] == []
    assert all(secret in words(referee.opens("map", at="Regina")) for secret in secrets[:3])
    assert "dice showed 11" in words(referee.opens("sheet", ana.pk, show="changes"))


def _plant_in_the_past(table, cy):
    theirs = OldTurn((old(f"Old words {MARK}", 1),), (old(f"Old story {MARK}", 2, file=f"{MARK}.pdf"),))
    bring_in(table, cy.character, [theirs])
    tell_story_so_far(cy.character, f"So far {MARK}", by=table.referee.person)
    own = OldTurn((old("My old words.", 1, cut=MARK),), (old("An old story.", 2, cut=MARK, key=MARK),))
    bring_in(table, table.ana.character, [own])
    table.campaign.past_imports.update(label=MARK)
    table.ana.character.spans.update(text=MARK)


def test_no_secret_reaches_a_player(table):
    referee, ana = table.referee, table.ana
    cy = table.seat("Cy", address=f"{MARK}@example.org")
    stranger = table.seat(f"Stranger {MARK}", address="stranger@example.org")
    _plant_in_the_past(table, cy)
    referee.sends(cy, f"Story {MARK}.", "333 years", f"Regina, {MARK} street")
    cy.writes(f"/standing {MARK}\n/end\n/ooc {MARK}\n/end\n/away {MARK}\n/letter {MARK}\nUnsent {MARK}")
    cy.writes("/letter Ana\nAn open letter.")
    letter = Letter.objects.latest("id")
    referee.posts("letter", letter.pk, do="pass", recipient=ana.pk, transit="0")
    referee.posts("news", do="record", text=f"Untold {MARK}", character=stranger.pk, transit="0")
    referee.posts("news", do="record", text="Told news.", character=cy.pk, at="Regina", transit="0")
    referee.posts("npcs", do="track", name=f"Npc {MARK}")
    referee.posts("notes", do="note", text=f"Note {MARK}", characters=ana.pk, is_thread="on", at="Regina")
    referee.posts("npc", Npc.objects.get().pk, do="describe", name=MARK, description=MARK, characters=ana.pk)
    referee.posts("settings", do="snippet", name=MARK, text=MARK)
    referee.posts("turn", cy.pk, do="hold", text=f"Holding {MARK}")
    referee.posts("question", Question.objects.get().pk, do="answer", text=f"Answer {MARK}")
    referee.sends(ana, "Withdrawn story.", "1 day")
    referee.posts("span", ana.span.pk, do="withdraw", confirmed="1")
    referee.posts("draft", Draft.objects.get().key, do="discard")
    Reply.objects.exclude(withdrawn_at=None).update(prose=MARK)
    referee.posts("pair", ana.pk, stranger.pk, do="offer")
    referee.posts("plan", Plan.objects.get().pk, drop="1")

    npc = Npc.objects.get().pk
    referee.posts("npc", npc, do="paste", text=f"777777\nSkills: {MARK}-2\nGear: {MARK}")
    referee.sends(ana, letter=letter.pk, news=News.objects.latest("id").pk, npc=npc, **{f"state-{npc}": MARK})
    referee.works_out(ana, "rendezvous", **{"with": f"Cy, Stranger {MARK}"})
    referee.posts("put-back", ana.character.workings.get(rule="rendezvous").pk, key=Draft.objects.get().key)
    referee.submits(ana, referee.reply_form(ana), prose="You look for them.")
    referee.sends(ana, time="1 day", place="Yori")
    referee.posts("pair", ana.pk, cy.pk, do="wave", because=f"Reason {MARK}", together="on")
    cy.writes(f"Submission {MARK}")
    ana.writes("My own words.")
    referee.answers(f"Shared story.\n\n/event 1 min: Event {MARK}\n\n/note {MARK}")
    referee.sends(ana, time="1 hour", **{f"aside-{cy.pk}": f"Aside {MARK}"})
    referee.posts("span", ana.span.pk, do="amend", length="2 hours", place="Yori", confirmed="1")
    shared = {
        "do": "reword",
        "prose": "Reworded story.",
        f"aside-{cy.pk}": f"Reworded {MARK}",
        "mailing": "on",
    }
    referee.posts("reword", ana.span.part.pk, **shared)
    ReplyVersion.objects.update(prose=f"Earlier story {MARK}")
    referee.posts("turn", cy.pk, do="write", text=f"Word {MARK}")
    cy.writes(f"Table talk {MARK}")
    _plant_in_the_rules(table, cy)
    referee.sends(ana, f"Draft {MARK}", do="save", upload=SimpleUploadedFile(f"{MARK}.png", b"x"))
    ana.writes("/sheet\n/rolls\n/library\n/status\n/recap\n/resend\n/help\n/story\n/meet Stranger")
    Seat.objects.update(heard_at=LONG_AGO)
    Turn.objects.update(opened_at=LONG_AGO)
    tasks.chores()
    referee.posts("announce", do="announce", text="Happy Holiday.", key=uuid4())
    reindex(table.campaign)

    own = players_pages()
    pages = [ana.browser.get(reverse(name, args=[ana.pk])) for name in own] + [ana.browser.get("/")]
    sheet = reverse("own-sheet", args=[ana.pk])
    pages += [ana.browser.get(sheet, {"show": log}) for log in ("rolls", "changes")]
    assert [row.text for row in soup(pages[-2]).select("main .when")] == ["no. 2", "no. 1"]
    pages.append(ana.browser.get(reverse("own-timeline", args=[ana.pk]), {"as": "table"}))
    search = reverse("own-search", args=[ana.pk])
    pages += [ana.browser.get(search, {"q": word}) for word in ("story", "letter", "news", "note", "aside")]
    assert {page.status_code for page in pages} == {200} and len(own) > 6
    assert "Nothing holds" in words(ana.browser.get(search, {"q": MARK}))
    assert len(soup(referee.opens("search", q=MARK)).select("#hits li")) >= 12
    (mailed_book,) = ana.mails("story")[0].iter_attachments()
    files = [mailed_book.get_content(), *(page.content for page in pages)]
    got = "\n".join([*map(whole, ana.inbox), *map(readable, files)])
    assert len(ana.mails("nudge")) == 1
    assert all(
        told in got
        for told in (
            "An open letter.",
            "An old story.",
            "Told news.",
            "Shared story.",
            "Reworded story.",
            "Ana meets Cy",
            "an open roll",
            "Open wages",
            "Open debt",
        )
    )
    tokens = [reply_address(mail).partition("+")[2][:24] for mail in referee.mails("copy") + cy.inbox]
    assert [
        secret for secret in (MARK, "-1440", "Psionic strength", referee.address, *tokens) if secret in got
    ] == []
    assert MARK in referee.opens("reply", ana.pk).content.decode()


def _layouts(chance, copy, story):
    """Yield answers above the whole copy, below it, among its lines, and beside a few of them."""
    rows = text_of(copy).strip().split("\n")
    one, two = sorted(chance.sample(range(1, len(rows)), 2))
    whole_copy, top, middle, rest = (
        Quote("\n".join(some)) for some in (rows, rows[:one], rows[one:two], rows[two:])
    )
    noted = chance.choice([n for n, row in enumerate(rows) if MARK in row])
    yield [story, whole_copy]
    yield [whole_copy, story]
    yield [top, story, middle, "Night comes.", rest]
    yield [story, Quote(rows[noted])]
    yield [Quote("\n".join(rows[noted - 1 : noted + 2])), story, Quote("I wait."), "Night comes."]


def _answer_in_every_layout(table, style, chance):
    """Return how many of the answers were sent. Each has a turn, a copy and a thread of its own."""
    referee, ana = table.referee, table.ana
    nouns = ["purser", "duke's heir", "navy", "old débt", "cargo", "spy", "it", "there"]
    for layout in range(5):
        lines = [
            " ".join(chance.sample([MARK, *chance.choices(nouns, k=size)], size + 1)) + chance.choice(".?,")
            for size in (chance.choice([0, 2, 6, 25]) for _ in range(2))
        ]
        thread = Note.objects.create(
            campaign=table.campaign, author=referee.person, text="\n".join(lines), is_thread=True
        )
        ana.writes(f"I open hatch {layout} and step through.\n\nI wait.")
        copy = referee.mails("copy")[-1]
        assert MARK in text_of(copy) and "Doom" not in whole(copy)
        thread.delete()
        pieces = list(_layouts(chance, copy, f"Rain falls for {layout + 2} hours."))[layout]
        mail = deliver(answer_in(style, copy, pieces, chance.choice(ATTRIBUTIONS), chance.randint(30, 76)))
        assert mail.state == "filed"
        assert not Reply.objects.filter(prose__iregex=f"{MARK}|threads|Cash|writes:|goes to|2026"), pieces
    return Reply.objects.count()


@pytest.mark.parametrize("style", STYLES)
def test_no_style_of_quoting_carries_the_copys_notes_to_the_player(table, style):
    table.referee.changes(table.ana, "credits +9", f"secret Doom = {MARK}", f"due {MARK} = 9 days into play")
    sent = _answer_in_every_layout(table, style, Random(style.__name__))
    assert MARK not in "".join(map(whole, table.ana.inbox)).lower()
    assert sent or style.__name__ == "forwarded", "an honest answer in this style must still go"
