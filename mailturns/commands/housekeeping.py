"""A player's commands about their own play."""

from mailturns.actions import players
from mailturns.actions.erasure import request_erasure
from mailturns.actions.seats import ask_question, change_seat, set_away
from mailturns.actions.taking_back import take_back_turn
from mailturns.commands.orders import Order
from mailturns.outbox.at_hand import LONGEST_QUESTION
from mailturns.outbox.size import extent
from traveller.errors import Refusal
from traveller.wording import sentences

LONGEST_AWAY_NOTE = 200


def ooc(order: Order) -> str:
    is_in_copy = order.is_with_turn and len(order.text) <= LONGEST_QUESTION
    question = ask_question(
        order.character, order.text, when=order.received_at, is_in_copy=is_in_copy, by=order.player
    )
    return f"Your question is with the referee, and costs no turn: {extent(question.text)}"


def away(order: Order) -> str:
    if len(order.argument) > LONGEST_AWAY_NOTE:
        raise Refusal(f"What follows it may have {LONGEST_AWAY_NOTE} characters at most.")
    set_away(order.character, True, order.argument, by=order.player)
    note = f" ({order.argument})" if order.argument else ""
    return f"You are marked as away{note}, until you send /back or take a turn."


def back(order: Order) -> str:
    set_away(order.character, False, by=order.player)
    return "Welcome back."


def means_none(text: str) -> bool:
    return text.lower().rstrip(".") in ("none", "off", "clear")


def standing(order: Order) -> str:
    if not order.text:
        raise Refusal("Write your standing orders after it, or “/standing none” to have none.")
    orders = "" if means_none(order.text) else order.text
    change_seat(order.character, standing_orders=orders, by=order.player)
    if not orders:
        return "You have no standing orders now."
    return f"Your standing orders are now these {extent(orders)}"


def withdraw(order: Order) -> str:
    taken = take_back_turn(order.character, by=order.player)
    mails = "mail is" if taken.mails == 1 else f"{taken.mails} mails are"
    questions = "question is" if taken.questions == 1 else f"{taken.questions} questions are"
    return sentences(
        f"Your earlier {mails} withdrawn from this turn." if taken.mails else "",
        f"Your {questions} withdrawn too." if taken.questions else "",
        *(f"Your wish to meet {name} is withdrawn." for name in taken.meetings),
        *(f"Your letter to {name} is withdrawn." for name in taken.letters),
        *(
            f"Your letter to {to} cannot be taken back: the referee has passed it on already."
            for to in taken.letters_gone
        ),
    )


def _is_on(order: Order, name: str) -> bool:
    choice = order.argument.lower().rstrip(".")
    if choice not in ("on", "off"):
        raise Refusal(f"Write “/{name} off” or “/{name} on”.")
    return choice == "on"


def receipts(order: Order) -> str:
    wanted = _is_on(order, "receipts")
    change_seat(order.character, wants_receipts=wanted, by=order.player)
    return "Receipts are on." if wanted else "Receipts are off. You still hear of a command or a problem."


def nudges(order: Order) -> str:
    wanted = _is_on(order, "nudges")
    change_seat(order.character, wants_nudges=wanted, by=order.player)
    return f"Reminders are {'on' if wanted else 'off'}."


def dice(order: Order) -> str:
    if any(map(str.isdigit, order.argument)):
        raise Refusal("To roll dice, write /roll. To see the referee’s below each reply, write “/dice on”.")
    wanted = _is_on(order, "dice")
    change_seat(order.character, wants_dice=wanted, by=order.player)
    if wanted:
        return "Replies now show their dice, in small print below the story."
    return "Replies now leave out their dice. /rolls lists every open roll."


def erase(order: Order) -> str:
    request_erasure(order.character.campaign, order.player, by=order.player)
    order.character.refresh_from_db()
    return "Your address will be erased."


def leave(order: Order) -> str:
    players.leave(order.character, by=order.player)
    return "You have left the game."
