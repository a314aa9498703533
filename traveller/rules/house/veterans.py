"""The house rules' tables for a character who has a sheet already: wounds, hospital and mustering out."""

from collections import Counter
from typing import Annotated

from traveller.arguments import Ask
from traveller.calendar import MONTH, YEAR
from traveller.effects import Effect
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.house.careers import CAREERS
from traveller.rules.house.choices import BENEFIT_OF, Blade, Gun, default_on, how_to_change, record_default
from traveller.rules.house.creation import career_named, takings, yearly_pay
from traveller.rules.house.gains import changed_scores, learned, possessions, scores_on, trait_on
from traveller.rules.house.life import Life
from traveller.rules.house.mustering import CashRolls, ShipWanted, muster_out
from traveller.rules.house.pensions import pay_told, start_paying
from traveller.rules.house.service import MOST_TERMS
from traveller.rules.house.survival import add_wounds, highest_honour, stay_in_hospital, wounds_after
from traveller.rules.house.systems_branch import SYSTEMS_BRANCH
from traveller.rules.house.terms import ranks_of
from traveller.summaries import and_list, brief, roughly, so_many, summarise
from traveller.wording import paragraphs

CRISIS = 8
_DEATH = "The dice say that this is death. Change the draft if it should not be."


def _life_of(play: Play) -> Life:
    sheet = play.sheet
    life = Life(play, scores_on(sheet), sheet.wounds, first_age=None, tas=sheet.tas)
    if sheet.system != "gurps":
        life.skills.update(sheet.skills)
    return life


def _gained(life: Life, known: Counter[str]) -> list[Effect]:
    return [*changed_scores(life), *learned(life.play.sheet, life.skills - known)]


def _unapplied(life: Life) -> str:
    if not (changes := ", ".join(life.unapplied)):
        return ""
    return f"The sheet has no Classic or GURPS score for these, so they are yours to apply: {changes}."


@procedure("hospital-wounds", "Wounds from years in hospital", group="Health", is_lookup=True)
def hospital_wounds(
    play: Play, *, years: Annotated[int, Ask("Years in hospital", low=1, high=20)]
) -> Outcome:
    """How many wounds a stay in hospital counts as. The wound that began it is one, and each further year
    adds twice as many as the last."""
    wounds = wounds_after(years)
    stay = f"A stay of {so_many(years, 'year')}"
    working = f" ({' + '.join(str(1 << year) for year in range(years))})" if years > 1 else ""
    account = f"A stay of {counted(years, 'year')} in hospital counts as {counted(wounds, 'wound')}{working}."
    summary = f"{stay} in hospital is as hard on the body as {so_many(wounds, 'serious wound')}."
    return Outcome(account, values={"wounds": wounds}, summary=summary)


@procedure("serious-wound", "A serious wound", group="Health")
def serious_wound(
    play: Play,
    *,
    count: Annotated[int, Ask("New serious wounds", low=1, high=20)] = 1,
    hospital: Annotated[bool, Ask("Roll the years in hospital too")] = False,
) -> Outcome:
    """Count a serious wound. From the fourth on, each may take a lasting toll on Strength, Dexterity and
    Endurance, as age does in Classic Traveller."""
    life = _life_of(play)
    known = life.skills.copy()
    life.begin("The wound" if count == 1 else "The wounds")
    life.note(f"{play.name} has now had {counted(life.wounds + count, 'serious wound')}.")
    add_wounds(life, count)
    months, fatal = _face_crises(life)
    if hospital and not fatal:
        stay_in_hospital(life)
        further, fatal = _face_crises(life)
        months += further
    effects = [Effect("wounds", by=life.wounds - play.sheet.wounds), *_gained(life, known)]
    if fatal:
        if play.sheet.most_life:
            effects.append(Effect("life", to=str(-(play.sheet.most_life or 0))))
        effects.append(Effect("trait", trait_on(play.sheet, fatal), to="0"))
    elif hospital:
        effects.append(Effect("life", to="full"))
    return Outcome(
        life.history() if len(life.record) > 1 else " ".join(life.record[0][1]),
        _DEATH if fatal else _unapplied(life),
        {"wounds": life.wounds, "years": life.years, "traits": life.traits, "dead": bool(fatal)},
        seconds=life.years * YEAR + months * MONTH,
        effects=tuple(effects),
        summary=_wounds_told(life, count, life.years * YEAR + months * MONTH, is_fatal=bool(fatal)),
    )


def _wounds_told(life: Life, count: int, seconds: int, *, is_fatal: bool) -> str:
    wounds = "is seriously wounded" if count == 1 else f"takes {so_many(count, 'serious wound')}"
    opening = f"{brief(life.play.name)} {wounds}"
    if is_fatal:
        return summarise(f"{opening}, and {f'dies after {roughly(seconds)} of care' if seconds else 'dies'}.")
    lost = [trait.lower() for trait, was in scores_on(life.play.sheet).items() if life.traits[trait] < was]
    return summarise(
        f"{opening}, and takes {roughly(seconds)} to recover." if seconds else f"{opening}.",
        f"It takes a lasting toll on their {and_list(lost)}." if lost else "",
    )


def _face_crises(life: Life) -> tuple[int, str]:
    """Roll to survive each trait that fell to 0. Return the months of recovery, and any fatal trait."""
    months = 0
    for trait in sorted(life.spent):
        life.spent.remove(trait)
        life.begin(f"{trait} gives out")
        roll = life.throw(CRISIS, f"Living through the loss of all {trait}")
        life.tell(roll, "pulls through" if roll.total >= CRISIS else "**dies**")
        if roll.total < CRISIS:
            return months, trait
        rest = life.play.dice.roll(1, purpose=f"Months until {trait} is back at 1")
        life.note(f"{rest}.")
        months = max(months, rest.total)
    return months, ""


@procedure("muster-out", "Muster out", group="Characters")
def muster(
    play: Play,
    *,
    career: Annotated[str, Ask("Career", among=(*CAREERS.names, SYSTEMS_BRANCH))],
    terms: Annotated[int, Ask("Terms served", low=1, high=MOST_TERMS)],
    rank: Annotated[int, Ask("Rank", low=0, high=6)] = 0,
    cash: CashRolls = None,
    starburst: Annotated[bool, Ask("Holds the Starburst for Extreme Heroism")] = False,
    ship: ShipWanted = False,
    gun: Gun = "",
    blade: Blade = "",
) -> Outcome:
    """Roll cash and benefits for a character whose career was rolled elsewhere, as from another book."""
    name, life = career_named(play, career), _life_of(play)
    known = life.skills.copy()
    life.career, life.terms, life.rank = "Scouts" if name == SYSTEMS_BRANCH else name, terms, rank
    if rank > (highest := len(ranks_of(life).titles)):
        ranks = f"ranks up to {highest}" if highest else "no ranks"
        raise Refusal(f"The career {name} has {ranks}, so it cannot be left at rank {rank}.")
    life.ship = next((owned.name for owned in play.sheet.ships), "")
    life.decorations[highest_honour(life)] = int(starburst)
    life.chosen = {"gun": gun, "blade": blade}
    earlier = {kind: share for kind in BENEFIT_OF if (share := default_on(play.sheet, kind))}
    life.defaults = dict(earlier)
    muster_out(life, cash=cash, ship=ship, gambler=play.sheet.skill("Gambling") > 0)
    defaults = {kind: share for kind, share in life.defaults.items() if share != earlier.get(kind)}
    recorded = (record_default(kind, share) for kind, share in defaults.items())
    pay = yearly_pay(life)
    effects = (
        *_gained(life, known),
        *possessions(life),
        *recorded,
        *start_paying(play, pay, play.clock + YEAR),
    )
    draws = f"They draw {pay_told(pay)}." if pay else ""
    values = {"credits": life.credits, "tas": life.tas, "ship": life.ship if life.ship_effects else ""}
    account = f"{play.name} musters out.\n\n" + "\n".join(f"- {line}" for line in life.record[0][1])
    account = paragraphs(account, draws, how_to_change(defaults))
    gains = [effect.name for effect in _gained(life, known)]
    summary = summarise(
        f"{brief(play.name)} musters out after {so_many(terms, 'term')}, with {takings(life)}.",
        draws,
        f"The years have improved their {and_list(map(brief, gains))}." if gains else "",
    )
    return Outcome(account, _unapplied(life), values, effects=effects, summary=summary)
