"""Cash and gear that pass from one person to another. What one sheet loses, the other gains."""

from decimal import Decimal
from typing import Annotated

from traveller.arguments import Ask
from traveller.effects import Effect, apply_effects, ledger_line
from traveller.errors import Refusal
from traveller.figures import format_credits
from traveller.names import could_mean, name_key
from traveller.others import NPC_NAMES, Other, other_meant
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.money.gear import Carried, Number, carried, name_on, so_many_of
from traveller.rules.money.lines import read_gift, read_payment
from traveller.rules.ships.overruling import Anyway, afford, insist
from traveller.sheets import Sheet
from traveller.summaries import brief, summarise

Whom = Annotated[
    str,
    Ask("To whom", key="to", among=NPC_NAMES, hint="A character in the same scene, or an NPC"),
]


def companion_named(play: Play, typed: str) -> Other | None:
    """Return the character in the scene whom the name means. Refuse one of a character who is not there."""
    company, absent = play.company(), [Other(name, Sheet()) for name in play.absent()]
    meant = other_meant(typed, [*company, Other(play.name, play.sheet), *absent])
    if meant and meant.name == play.name:
        raise Refusal(f"That is {play.name}’s own name. Name the other person.")
    near = [one for one in company if could_mean(typed, one.name)]
    if near and meant not in absent:
        if found := other_meant(typed, near):
            return found
        raise Refusal(f"“{typed[:40]}” could mean {' or '.join(one.name for one in near)}.")
    if any(could_mean(typed, one.name) for one in absent):
        raise Refusal(
            f"{typed[:40]} is not with {play.name}. They must first meet, and stay together as one scene."
        )
    return None


def _receiver(play: Play, typed: str, anyway: bool) -> tuple[str, Other | None]:
    """Return what the story calls whoever is named, and their sheet if they have one."""
    if not typed:
        if len(play.company()) != 1:
            raise Refusal("Say to whom, as in “to Bo”.")
        typed = play.company()[0].name
    if other := companion_named(play, typed):
        return other.name, other
    if npc := play.npc(typed):
        return typed, npc  # the player may not know their whole name
    is_nameless = typed.lower().startswith(("the ", "a ", "an "))  # and so is no slip for somebody's name
    problem = f"Nobody called “{typed[:40]}” is with {play.name}, so no sheet would gain it."
    insist(is_nameless, problem, anyway)
    return typed, None


def _handed(told: str, lost: tuple[Effect, ...], other: Other | None, gained: tuple[Effect, ...]) -> Outcome:
    if other:
        apply_effects(other.sheet, gained)
    told = summarise(told)
    return Outcome(told, effects=lost, for_others={other.name: gained} if other else {}, summary=told)


@procedure("pay", "Pay someone", group="Money", reads_words=read_payment)
def pay(
    play: Play,
    *,
    whom: Whom = "",
    amount: Annotated[Decimal, Ask("Amount", low=0, unit="credits")],
    reason: Annotated[str, Ask("What for", hint="Both ledgers show it")] = "",
    anyway: Anyway = False,
) -> Outcome:
    """Moves cash to someone who is with the character, as in /pay Bo Cr500 for the ale."""
    if not amount:
        raise Refusal("There is nothing to pay.")
    name, other = _receiver(play, whom, anyway)
    afford(play, amount, anyway)
    why = f"for {reason.removeprefix('for ')}" if reason else ""
    note = f", {why}" if why else ""
    return _handed(
        f"{brief(play.name)} pays {brief(name)} {format_credits(amount)} {brief(why, 20)}".strip() + ".",
        ledger_line(-amount, f"to {name}{note}"),
        other,
        ledger_line(amount, f"from {play.name}{note}"),
    )


@procedure("give", "Give gear to someone", group="Money", reads_words=read_gift)
def give(
    play: Play, *, item: Carried, number: Number = 1, whom: Whom = "", anyway: Anyway = False
) -> Outcome:
    """Moves gear to someone who is with the character, as in /give 2 Medkit to Bo."""
    if not (whom or name_on(play.sheet, item)):
        whom, item = _name_first(play, item)
    name, other = _receiver(play, whom, anyway)
    item = carried(play, item, number)
    return _handed(
        f"{brief(play.name)} gives {brief(name)} {so_many_of(item, number)}.",
        (Effect("gear", item, -number, note=f"to {name}"),),
        other,
        (Effect("gear", (other and name_on(other.sheet, item)) or item, number, note=f"from {play.name}"),),
    )


def _name_first(play: Play, typed: str) -> tuple[str, str]:
    """Split `Bo Medkit` where the rest is something that the character has. The name may be blank."""
    words = typed.split()
    splits = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    name, item = next((split for split in splits if name_on(play.sheet, split[1])), ("", typed))
    return "" if name_key(name) in ("the", "my", "his", "her", "their") else name, item
