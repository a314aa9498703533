"""A player's commands that concern other characters. No answer depends on whether one exists."""

import re

from mailturns.actions import meetings
from mailturns.actions.scenes import part_from_scene
from mailturns.actions.taking_back import take_back_meeting
from mailturns.addresses import without_tokens
from mailturns.commands.orders import Order
from mailturns.outbox import to_referees
from mailturns.outbox.size import extent
from timelines.actions.letters import write_letter
from timelines.actions.plans import open_offers
from traveller.errors import Refusal
from traveller.names import name_key


def _answer(order: Order, *, accept: bool) -> str:
    # Not a wish of their own making: it would answer differently once its name had been found.
    offers = [wish for wish in open_offers(order.character) if not wish.is_own]
    if named := [wish for wish in offers if name_key(wish.known_as) == name_key(order.argument)]:
        offers = named
    elif order.argument:
        raise Refusal("Put it on a line of its own, with nothing after it.")
    if order.answered and order.answered.wish_id and len(named) != 1:
        offers = [wish for wish in offers if wish.pk == order.answered.wish_id]
    if not offers:
        raise Refusal("No such offer of a meeting is open.")
    if len(offers) > 1:
        raise Refusal("More than one meeting is on offer. Reply to the offer that you mean.")
    meetings.answer_offer(offers[0], accept=accept, by=order.player)
    return f"You {'accept' if accept else 'decline'} the meeting with {offers[0].known_as}."


def accept(order: Order) -> str:
    return _answer(order, accept=True)


def decline(order: Order) -> str:
    return _answer(order, accept=False)


def _name_after(word: str, order: Order) -> str:
    """The name in “/letter to Bo” or “/meet with Bo”, where the word may be left out."""
    return re.sub(rf"(?i)^({word})(:\s*|\s+|$)|[,:]$", "", order.argument)


def meet(order: Order) -> str:
    name = _name_after("with", order)
    request = meetings.ask_to_meet(
        order.character, name, when=order.received_at, is_in_copy=order.is_with_turn, by=order.player
    )
    return f"Your wish to meet {request.name} is with the referee."


def unmeet(order: Order) -> str:
    names = take_back_meeting(order.character, _name_after("with", order), by=order.player)
    return " ".join(f"Your wish to meet {name} is withdrawn." for name in names)


def letter(order: Order) -> str:
    written = write_letter(
        order.character,
        _name_after("to|for", order),
        without_tokens(order.body),
        when=order.received_at,
        by=order.player,
    )
    news = f"{order.character} writes to “{written.addressed_to}”"
    to_referees.notice(
        order.character.campaign, news, [f"{news}:", written.text], page=("letter", written.pk)
    )
    return f"Your letter to {written.addressed_to} is with the referee: {extent(written.text)}"


def part(order: Order) -> str:
    part_from_scene(order.character, with_turn=order.is_with_turn, by=order.player)
    news = f"{order.character} leaves the scene"
    to_referees.notice(order.character.campaign, news, [f"{news}, and goes on alone."])
    return ""  # the scene's own notice says it
