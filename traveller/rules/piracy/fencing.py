"""Turning loot into credits."""

from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect, ledger_line
from traveller.errors import Refusal
from traveller.figures import counted, format_credits, parse_credits, to_cents
from traveller.names import find, loose_key
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Mod, Where
from traveller.rules.attempts import TURNS
from traveller.rules.fast.checks import modifier_for, roll_check
from traveller.rules.ships.goods import GOODS, good_called, sell_goods, stolen
from traveller.rules.ships.smuggling import Law, law_at
from traveller.sheets import Sheet
from traveller.summaries import brief, roughly, so_many, summarise

VALUABLES = "Stolen valuables"
HOSTAGE = "Hostage"
STREETWISE = 8
CARGO_DISCOUNT = 20
LAX_LAW = 6
RANSOM_A_PIP = 1_000_000
MOST_HOSTAGES = 100

Alert = Annotated[
    bool | None,
    Ask("The subsector is on alert", hint="If blank, it is for a month after a raid there", is_rare=True),
]


def is_alert(play: Play, alert: bool | None) -> bool:
    return play.raids_nearby if alert is None else alert


def valuables_held(sheet: Sheet) -> Decimal:
    """Return the worth of the stolen valuables on the sheet, or 0 if the field is not a sum."""
    try:
        return max(parse_credits(find(sheet.fields, VALUABLES) or "0"), Decimal(0))
    except Refusal:
        return Decimal(0)


def keep_valuables(worth: Decimal) -> Effect:
    return Effect("field", VALUABLES, to=format_credits(worth) if worth > 0 else "")


@procedure("fence-valuables", "Fence stolen valuables", group="Piracy")
def fence_valuables(
    play: Play,
    *,
    value: Annotated[
        Decimal | None, Ask("Their worth", low=0, unit="credits", hint="If blank, all that are on the sheet")
    ] = None,
    mod: Mod = 0,
) -> Outcome:
    """Finds a buyer for stolen valuables. The roll is Intelligence and Streetwise, for 8+. Success gets their
    full worth. Failure loses 10%, and 5% more for each point short."""
    held = valuables_held(play.sheet)
    if not (value := held if value is None else value):
        raise Refusal(f"{play.name} has no stolen valuables. Give their worth, like value=50,000.")
    modifier = modifier_for(play, "Intelligence", "Streetwise").plus("circumstances", mod)
    check = roll_check(play, "Fencing valuables", modifier, STREETWISE)
    lost = 0 if check.success else min(10 + 5 * (STREETWISE - check.roll.total), 100)
    paid = to_cents(value * (100 - lost) / 100)
    sale = ledger_line(paid, "sale of valuables")
    terms = f"{lost}% under their worth of {format_credits(value)}" if lost else "their full worth"
    share = "less than" if lost else "all that"
    deal = f"fences the valuables for {format_credits(paid)}, {share} they are worth"
    told = deal if paid else "hands the valuables to a fence, and gets nothing for them"
    return Outcome(
        f"{check} {play.name} gets **{format_credits(paid)}** for the valuables, {terms}.",
        values={"credits": paid, "success": check.success},
        effects=(keep_valuables(held - value), *sale) if held else sale,
        summary=summarise(f"{brief(play.name)} {told}.", TURNS[check.critical]),
        odds=check.odds,
    )


def _lots(play: Play, goods: str, tons: Decimal | None) -> dict[str, Decimal]:
    aboard = play.sheet.ship.cargo if play.sheet.ship else {}
    if not goods:
        lots = {it: held for it, held in aboard.items() if loose_key(it).startswith("stolen")}
        if tons is not None or not (lots := {it: held for it, held in lots.items() if good_called(play, it)}):
            raise Refusal("Name the goods and give the tons, or have stolen trade goods in the hold.")
        return lots
    good = good_called(play, goods) or play.table(GOODS).named(goods)
    name = good.name if find(aboard, good.name) and not find(aboard, stolen(good.name)) else stolen(good.name)
    held = find(aboard, name)
    if not (tons := tons or held):
        raise Refusal(f"No {good.name} are in the hold. To sell some that are elsewhere, give the tons.")
    if held and tons > held:
        raise Refusal(f"The hold has only {counted(held, 'ton')} of {name}.")
    return {name: tons}


@procedure("fence-cargo", "Fence stolen cargo", group="Piracy")
def fence_cargo(
    play: Play,
    *,
    goods: Annotated[str, Ask("Goods", among=GOODS, hint="If blank, all the stolen goods in the hold")] = "",
    tons: Annotated[Decimal | None, Ask("Tons", low=0, high=5000, hint="If blank, all of them")] = None,
    world: Where = "",
    law: Law = None,
    traceable: Annotated[bool, Ask("The goods can be traced")] = False,
    alert: Alert = None,
    cheaply: Annotated[bool, Ask("Sell at 20% off if need be")] = True,
    mod: Mod = 0,
) -> Outcome:
    """Finds a buyer for stolen cargo. The roll is Intelligence and Streetwise, for 8+, and then a Trade roll
    for the price of each good. After a failure they sell here only at 20% off."""
    lots, market = _lots(play, goods, tons), play.world_if_known(world)
    modifier = modifier_for(play, "Intelligence", "Streetwise").plus("traceable goods", -2 * traceable)
    modifier = modifier.plus("strict law", min((LAX_LAW - law_at(market, law)) // 3, 0))
    modifier = modifier.plus("recent piracy", -is_alert(play, alert)).plus("circumstances", mod)
    check = roll_check(play, "Finding a buyer for stolen cargo", modifier, STREETWISE)
    discount = 0 if check.success else CARGO_DISCOUNT
    sold = lots.items() if cheaply or check.success else ()
    sales = [sell_goods(play, name, amount, market, discount=discount) for name, amount in sold]
    total = sum((sale.proceeds for sale in sales), Decimal(0))
    lines = "\n".join(f"- {sale.account}" for sale in sales)
    if len(sales) > 1:
        lines += f"\n\nIn all, **{format_credits(total)}**."
    cargo = f"{counted(sum(lots.values()), 'ton')} of stolen cargo"
    if check.success:
        told = f"finds a buyer for {cargo}, and gets {format_credits(total)}"
    elif sales:
        told = f"finds only wary buyers, and lets {cargo} go at a discount, for {format_credits(total)}"
    else:
        told = "finds only wary buyers who want a discount, and keeps the cargo"
    return Outcome(
        f"{check}\n\n" + (lines or f"Buyers here want {discount}% off, and {play.name} keeps the cargo."),
        values={"credits": total, "success": check.success},
        effects=tuple(effect for sale in sales for effect in sale.effects),
        summary=summarise(f"{brief(play.name)} {told}.", TURNS[check.critical]),
        odds=check.odds,
    )


@procedure("ransom", "Collect a ransom", group="Piracy")
def ransom(
    play: Play,
    *,
    hostages: Annotated[
        int | None, Ask("Hostages", low=1, high=MOST_HOSTAGES, hint="If blank, all that are on the sheet")
    ] = None,
    time: Annotated[int, Ask("Time taken to arrange it", unit="duration")] = 0,
) -> Outcome:
    """What is paid for the hostages aboard. Each hostage of Social Standing 10 or more fetches 1D million
    credits."""
    held = find(play.sheet.gear, HOSTAGE) or 0
    if not (hostages := hostages or min(held, MOST_HOSTAGES)):
        raise Refusal(f"{play.name} holds no hostages. Give their number, like hostages=1.")
    roll = play.dice.roll(hostages, purpose="Ransom, in millions of credits")
    paid = Decimal(roll.total * RANSOM_A_PIP)
    payment = ledger_line(paid, "a ransom")
    return Outcome(
        f"{roll}. {play.name} frees {counted(hostages, 'hostage')} for **{format_credits(paid)}**.",
        "Who carried the money, and who hunts the kidnappers from now on, is yours to say.",
        {"credits": paid},
        seconds=time,
        effects=(Effect("gear", HOSTAGE, -min(held, hostages)), *payment) if held else payment,
        summary=summarise(
            f"{f'After {roughly(time)} of bargaining, ' if time else ''}a ransom of "
            f"{format_credits(paid)} is paid, and {brief(play.name)} frees {so_many(hostages, 'hostage')}."
        ),
    )
