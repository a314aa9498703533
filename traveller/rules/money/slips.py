"""Warnings about changes that seem to move money or gear, but move only one side of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal

from traveller.deadlines import Deadline, named
from traveller.effects import Effect, parse_effects
from traveller.errors import Refusal
from traveller.figures import parse_credits
from traveller.rules.money.lines import PRICE
from traveller.rules.money.wages import DRAWN, PAID
from traveller.sheets import Sheet


def unpaid_gear(effects: Sequence[Effect]) -> Iterator[str]:
    """Yield a warning for each gear line that names a price, unless lines for credits move that much."""
    priced = [(one, price) for one in effects if one.kind == "gear" and (price := _price_in(one))]
    cash = [Decimal(one.by) for one in effects if one.kind == "credits" and one.by]
    unpaid = list[tuple[Effect, Decimal]]()
    for effect, price in priced:
        # The price may be that of each, or of all.
        sums = (-price * (effect.by or 0), -price if (effect.by or 0) > 0 else price)
        if paid := next((one for one in sums if one in cash), None):
            cash.remove(paid)
        else:
            unpaid.append((effect, price))
    totals = {
        -sum(price * (one.by or 0) for one, price in unpaid),
        -sum(price if (one.by or 0) > 0 else -price for one, price in unpaid),
    }
    for effect, price in [] if totals.intersection(cash) else unpaid:
        count, name = int(effect.by or 0), PRICE.sub("", effect.name).strip(" ,()")
        rule, verb = ("buy", "takes") if count > 0 else ("sell", "adds")
        line = " ".join([f"/{rule}", *([str(abs(count))] if abs(count) > 1 else []), name, f"Cr{price:,}"])
        yield (
            f"“{str(effect)[:60]}” names a price, but {verb} no cash. "
            f"Use “{line}” in a reply instead, or add a line for the credits."
        )


def _price_in(effect: Effect) -> Decimal | None:
    words = f"{effect.name} {effect.note}"
    found = PRICE.search(words if (effect.by or 0) > 0 else effect.note)
    if found and effect.by and "worth" not in words.lower():
        with suppress(Refusal):
            return abs(parse_credits(found[0]))
    return None


def other_side(effect: Effect) -> str:
    """Return whom a line names as getting or giving it, as `credits -500 to Bo` does, or else ""."""
    word = "from " if (effect.by or 0) > 0 else "to "
    is_handed = effect.kind in ("credits", "gear") and effect.note.startswith(word)
    return effect.note.removeprefix(word).partition(", for ")[0] if is_handed else ""


def unmatched(name: str, changes: Mapping[str, Sequence[Effect]]) -> Iterator[tuple[str, str]]:
    """Yield whom each of a character's lines names, with a warning, if no line of theirs answers it."""
    answers = [
        (other, one.kind, -one.by)
        for other, lines in changes.items()
        for one in lines
        if one.by and other_side(one) == name
    ]
    for effect in changes[name]:
        if (side := (other_side(effect), effect.kind, effect.by)) in answers:
            answers.remove(side)
        elif other := side[0]:
            yield (
                other,
                f"“{str(effect)[:60]}” changes only {name}’s sheet. /pay and /give change {other}’s too.",
            )


def lone_wages(
    name: str, before: Mapping[str, Sheet], after: Mapping[str, Sheet]
) -> Iterator[tuple[str, str]]:
    """Yield the other party to each wage that begins, ends or alters on one sheet only, with a warning."""
    for wage in dict.fromkeys(one.name for one in (*before[name].deadlines, *after[name].deadlines)):
        for own, twin in ((DRAWN, PAID), (PAID, DRAWN)):
            other = wage.removeprefix(own)
            if other == wage or (change := _change(wage, before[name], after[name])) is None:
                continue
            if other not in after or _change(twin + name, before[other], after[other]) != change:
                advice = (
                    f"Do the same to “{twin}{name}” on {other}’s, so that what is paid is what is received."
                )
                yield other, f"“{wage}” changes on {name}’s sheet only. {advice}"


def _change(name: str, before: Sheet, after: Sheet) -> tuple[int, Decimal] | None:
    """Return by how much a wage's payday has moved and what it now pays, or None if it runs on as before."""
    old, new = named(before.deadlines, name), named(after.deadlines, name)
    moved = (new.at - old.at) % (old.every or 1) if old and new else 0
    return (moved, _pay(new)) if moved or _pay(new) != _pay(old) else None


def _pay(wage: Deadline | None) -> Decimal:
    lines = parse_effects("\n".join(wage.changes if wage else ()))
    return abs(sum((Decimal(one.by) for one in lines if one.kind == "credits" and one.by), Decimal(0)))
