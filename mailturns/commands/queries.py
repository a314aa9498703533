"""A player's commands that only ask. None changes whose move it is."""

from itertools import groupby

from django.template.loader import render_to_string

from characters.rolling import open_rolls, provenance
from characters.sheets import own_sheet
from mailturns.actions.seats import seat_of
from mailturns.actions.turns import open_part
from mailturns.commands.orders import Order
from mailturns.meet_requests import names_wished_for
from mailturns.outbox import to_players
from mailturns.outbox.size import extent
from mailturns.rules.deadlines import shared_deadlines
from mailturns.story import last_reply, passage, story_parts
from timelines.actions.plans import open_offers
from traveller.catalogue import procedures
from traveller.errors import Refusal
from traveller.readout import describe_sheet, describe_ships
from traveller.wording import paragraphs

RECAP_TURNS = 3
CAPPED = "You have had all the automatic mail that one hour allows. Ask again later."


def help_(order: Order) -> str:
    """Return the guide, without its lines on rules that the campaign has switched off."""
    sets_off = order.character.campaign.rule_sets_off
    off = tuple(f"- /{rule.name} " for rule in procedures().values() if rule.group in sets_off)
    lines = render_to_string("mailturns/help.txt").strip().split("\n")
    return "\n".join(line for line in lines if not line.startswith(off))


def status(order: Order) -> str:
    character = order.character
    part, seat = open_part(character), seat_of(character)
    now = passage(story_parts(character).get(pk=part.pk))
    whose = "with the referee" if now.submissions else "yours to take"
    lines = [character.why_no_turns or f"Turn {now.number} is {whose}."]
    if now.company:
        lines.append(f"You share a scene with {', '.join(now.company)}.")
    offers = list(open_offers(character))
    asked = names_wished_for(character)
    # A wish reads the same before and after the referee has found someone of that name.
    wished = sorted({*asked, *(wish.known_as for wish in offers if wish.answer == wish.Answer.YES)})
    lines += [f"A meeting with {name} is wished for." for name in wished]
    lines += [
        f"A meeting with {wish.known_as} awaits your /accept or /decline."
        for wish in offers
        if wish.answer == wish.Answer.ASKED
    ]
    if seat.away_since:
        lines.append("You are marked as away.")
    if not seat.wants_receipts:
        lines.append("Receipts are off.")
    elif not seat.gets_every_receipt(character.campaign):
        lines.append("You get a receipt only when there is something to tell.")
    if seat.standing_orders:
        lines.append(f"Your standing orders: {seat.standing_orders}")
    return "\n".join(lines)


def recap(order: Order) -> str:
    sections = []
    for part in reversed(story_parts(order.character).reverse()[: RECAP_TURNS + 1]):
        told = passage(part)
        if not part.is_open:
            sections.append(told.recap)
        else:
            sections += [f"Still with the referee: {extent(text)}" for text in told.submissions]
    return paragraphs(*sections) or "Your story has not begun yet."


def resend(order: Order) -> str:
    last = last_reply(order.character)
    if last is None:
        raise Refusal("The referee has sent no reply yet.")
    if not to_players.reply_again(last):
        raise Refusal(CAPPED)
    return ""


def story(order: Order) -> str:
    if not to_players.story(order.character):
        raise Refusal(CAPPED)
    return ""


def sheet(order: Order) -> str:
    own, due = own_sheet(order.character), [("Due", words) for words in shared_deadlines(order.character)]
    sections = [
        "\n".join([title, *(f"{heading}: {words}" for heading, words in rows)])
        for title, rows in [(order.character.name, describe_sheet(own) + due), *describe_ships(own)]
        if rows
    ]
    return "\n\n".join(sections) or f"{order.character} has no sheet."


def rolls(order: Order) -> str:
    numbered = enumerate(open_rolls(order.character), 1)
    sections = [
        "\n".join([f"{heading}:", *(f"{number}. {roll}" for number, roll in run)])
        for heading, run in groupby(numbered, key=lambda row: provenance(row[1].working))
    ]
    return "\n\n".join(sections) or f"No dice have been rolled in the open for {order.character}."
