"""Rules that describe a world, roll a new one, or plan a route."""

from dataclasses import replace
from typing import Annotated, Any

from traveller.arguments import Ask
from traveller.errors import Refusal
from traveller.procedures import Outcome, Play, procedure
from traveller.rules.asking import Where
from traveller.rules.worlds.generation import roll_name, roll_world
from traveller.space.atlas import world_key
from traveller.space.codes import POPULATIONS
from traveller.space.routes import LONGEST_JUMP, no_route
from traveller.space.worlds import World
from traveller.summaries import and_list, brief, so_many, summarise

_AIRS = {"none": "It has no air.", "a trace": "It has only a trace of air.", "standard": "Its air is good."}
_LAWS = {
    "no restrictions": "few",
    "low": "lax",
    "moderate": "moderate",
    "high": "strict",
    "extreme": "oppressive",
}


def _account(world: World) -> str:
    facts = ", ".join(fact for fact in (world.address, world.uwp) if fact and fact not in world.label)
    lines = "\n".join(f"- {heading}: {words}" for heading, words in world.profile)
    return f"**{world}**{facts and f' ({facts})'}\n\n{lines}"


def _described(world: World) -> Outcome:
    known = world.as_player_sees()
    kept_back = [
        f"- {heading}: {words}" for heading, words in world.profile if (heading, words) not in known.profile
    ]
    secrets = "\n".join(["With what the player is not told:", "", *kept_back]) if kept_back else ""
    return Outcome(_account(known), secrets, _values(world), summary=_first_sight(known))


def _first_sight(world: World) -> str:
    """Tell a world in a few sentences, leaving out what its map does not know."""
    said = {heading: words for heading, words in world.profile if not words.startswith(("unknown", "code "))}
    size = (
        "an asteroid belt or a tiny world"
        if world.size == 0
        else f"a world {said.get('Size', 'of unknown size')}"
    )
    water = "almost dry" if world.water == 0 else said.get("Water", "")
    people = said.get("Population", "").replace("up to", "as many as")
    level = {
        heading: said[heading].partition(" (")[0] for heading in ("Law", "Technology") if heading in said
    }
    society = and_list(
        [
            f"its technology is {level['Technology']}" if "Technology" in level else "",
            f"its laws are {_LAWS[level['Law']]}" if "Law" in level else "",
        ]
    )
    return summarise(
        f"{brief(world.name or world.label)} is {size}{water and f', and {water}'}.",
        {"amber": "Travellers should take care there.", "red": "Travel there is forbidden."}.get(
            world.zone, ""
        ),
        _AIRS.get(said["Atmosphere"], f"Its air is {said['Atmosphere']}.") if "Atmosphere" in said else "",
        "Few or none live there." if people == POPULATIONS[0] else people and f"It is home to {people}.",
        f"{society}." if society and people != POPULATIONS[0] else "",
        f"For refuelling, it has {world.fuel_words}.",
    )


def _values(world: World) -> dict[str, Any]:
    names = ("name", "sector", "hex", "uwp", "scheme", "standard_population", "gas_giants", "trade_codes")
    return {name: getattr(world, name) for name in names} | {"fuel": world.services.fuel}


@procedure("world", "Describe a world", group="Reference", is_lookup=True)
def describe(play: Play, *, world: Where = "") -> Outcome:
    """A world's profile in plain words. With no world named, the one where the character is."""
    return _described(play.world(world))


@procedure("new-world", "Roll a new world", group="Reference", is_lookup=True)
def new_world(play: Play, *, name: Annotated[str, Ask("Name", hint="Blank: one is rolled")] = "") -> Outcome:
    """One world in the house rules' codes. It is not put on the map."""
    world = roll_world(play)
    world = replace(world, name=name or roll_name(play, {world_key(known.name) for known in play.atlas}))
    return _described(world)


@procedure("route", "Plan a route", group="Travel", is_lookup=True)
def route(
    play: Play,
    *,
    to: Annotated[str, Ask("To", hint="A name, or a sector and hex such as Deneb 1925")],
    jump: Annotated[int, Ask("Jump rating", low=1, high=LONGEST_JUMP)] = 2,
    from_: Annotated[str, Ask("From", hint="Blank: where the character is")] = "",
    fuel: Annotated[bool, Ask("Fuel at every stop")] = False,
    avoid_red: Annotated[bool, Ask("No stop in a red zone")] = False,
) -> Outcome:
    """The fewest jumps from one world of the map to another. Nobody moves, and no time passes."""
    end, start = play.atlas.find(to), play.atlas.find(from_) if from_ else play.here
    if not start:
        raise Refusal(f"{play.name} is not at a world of the map. Say where the route starts, with from=.")
    found = play.atlas.route(start, end, jump, needs_fuel=fuel, avoid_red=avoid_red)
    values = {"parsecs": play.atlas.parsecs(start, end), "jumps": found and found.jumps}
    between = f"from {brief(str(start))} to {brief(str(end))}"
    if not found:
        account = no_route(start, end, jump, needs_fuel=fuel, avoid_red=avoid_red)
        terms = " on those terms" if fuel or avoid_red else ""
        summary = f"The charts show no way for a jump-{jump} ship {between}{terms}."
        return Outcome(account, values=values, summary=summary)
    stops = "\n".join(f"{number}. {stop}" for number, stop in enumerate(found.stops, 1))
    via = and_list((brief(str(it), 4) for it in found.worlds[1:-1]), most=6, rest="other worlds")
    return Outcome(
        f"{found.summary}\n\n{stops}".strip(),
        values=values | {"route": [it.label for it in found.worlds]},
        summary=f"A jump-{jump} ship gets {between} in {so_many(found.jumps, 'jump')}"
        f"{via and f', by way of {via}'}.",
    )
