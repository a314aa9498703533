import re

from playwright.sync_api import expect

from tests.sectors import NEIGHBOURS
from traveller.calendar import DEFAULT_START, parse_date
from traveller.durations import parse_duration
from traveller.figures import parse_credits

PIRATE = (
    "system = fast\ntrait Education = 2\ntrait Intelligence = 2\nskill Starship Ops = 4\nskill Streetwise = 2"
)


def with_threes(game):
    """Work out the open form with real dice that all show 3. Too many are refused, which tells how many."""
    page = game.page
    page.get_by_label("Real dice").fill("3 " * 200)
    game.press("Work it out")
    spare = int(re.search(r"(\d+) faces had no use", page.locator("#refusal").inner_text())[1])
    page.get_by_label("Real dice").fill("3 " * (200 - spare))
    game.press("Work it out")
    page.locator("#latest").wait_for()


def test_after_a_trading_voyage_and_a_raid_the_clock_the_map_and_the_ledger_agree(game):
    page, replies = game.page, []
    (game.site.folder / "Reach.tab").write_text(NEIGHBOURS)
    game.site.run("sector", "import", "marches", "Reach.tab")
    game.seat("Ana")

    def run(rule, **fields):
        game.fill_rule(rule, **fields)
        with_threes(game)

    def go_on(title):
        page.locator("#results").get_by_role("link", name=title).click()
        expect(page.locator("#run")).to_be_focused()
        with_threes(game)

    def send():
        game.press("Send")
        replies.append(game.read("Ana", "reply", len(replies) + 1))
        game.open_turn("Ana")

    game.open_turn("Ana")
    game.work_out("new-ship", design="Corsair", name="Tern", title="owned")
    page.locator(".change-lines summary").click()
    changes = page.get_by_label("Changes to Ana’s sheet")
    changes.fill(f"{changes.input_value()}\n{PIRATE}\ncredits +MCr1 savings")
    run("buy-cargo", tons="10")
    send()

    game.writes("Ana", "We cast off.\n/jump Efate", answering="reply")
    page.reload()
    go_on("Jump to another world")
    run("sell-cargo", tons="10")
    send()
    assert "Place: Efate" in replies[-1] and "hold 0 of 160" in replies[-1]

    run("lie-in-wait")
    go_on("Attack a victim")
    send()
    go_on("Board the victim")
    go_on("Take the cargo")
    go_on("Break off")
    run("jump", to="Regina")
    run("fence-cargo")
    page.get_by_label("Time that passed").fill("3 weeks")
    expect(page.get_by_label("Charge Ana’s upkeep")).to_be_checked()
    send()
    assert "surrender" in replies[-2] and "morale" not in "".join(replies).lower()

    passed = sum(parse_duration(later) for later in re.findall(r"Date: .* \((.*) later\)", "".join(replies)))
    date, cash = re.search(r"Date:  (.*) \(", replies[-1])[1], re.search(r"Cash: +(\S+)", replies[-1])[1]
    assert abs(parse_date(date) - DEFAULT_START - passed) < passed / 10 and "Place: Regina" in replies[-1]
    game.open("Map")
    expect(page.locator("main")).to_contain_text(
        re.compile(rf"Ana\W.*Regina.*{date}|Ana\W.*{date}.*Regina", re.S)
    )
    game.open("Characters")
    page.get_by_role("link", name="Ana").click()
    page.get_by_role("link", name="Sheet").click()
    ledger = [row.split("\t") for row in page.locator("tbody tr").all_inner_texts()]
    assert sum(parse_credits(row[3]) for row in ledger) == parse_credits(cash) == parse_credits(ledger[0][4])
    assert ledger[0][1] == date[:8]
    purposes = " ".join(row[2] for row in ledger)
    assert all(word in purposes for word in ("Purchase of 10", "Sale of 10", "Stolen", "safe", "weeks 1 to"))
