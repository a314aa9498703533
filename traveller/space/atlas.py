"""All the worlds of a campaign: how each is keyed and found, and how far apart they are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count

from traveller.errors import Refusal
from traveller.names import name_key, suggestion
from traveller.places import Place, bare_key, parse_place, split_spots
from traveller.space.routes import Route, check_jump, find_route, may_stop_at, neighbours
from traveller.space.worlds import World

MOST_CHOICES = 12

_ADDRESS = re.compile(r"(.*?) ?([0-9]{4})")
_QUALIFIED = re.compile(r"(.*?) ?\(([^()]*)\)")


class Atlas:
    """A campaign's map, which is immutable. `aliases` maps old names and tied places to worlds' keys."""

    def __init__(self, worlds: Iterable[World] = (), aliases: Mapping[str, str] | None = None) -> None:
        self._aliases = dict(aliases or {})
        named = [(world, world_key(world.name)) for world in worlds]
        counts = Counter(name for _, name in named)
        self.grid: dict[tuple[int, int], World] = {}
        self._by_key: dict[str, World] = {}
        self._by_name = defaultdict[str, list[World]](list)
        self._by_hex = defaultdict[str, list[World]](list)
        for world, name in named:
            shared = counts[name] > 1 or self._aliases.get(name, world.key) != world.key
            if shared != world.has_namesake or not world.key:
                key = world.key or (name if name and not shared else name_key(world.address))
                world = replace(world, has_namesake=shared, key=key)
            self.grid[world.position] = self._by_key[world.key] = world
            self._by_hex[world.hex].append(world)
            if name:
                self._by_name[name].append(world)

    def __len__(self) -> int:
        return len(self.grid)

    def __iter__(self) -> Iterator[World]:
        return iter(self.grid.values())

    @cached_property
    def for_players(self) -> "Atlas":
        """The same worlds without their secrets."""
        worlds = [world.as_player_sees() for world in self]
        return self if worlds == list(self) else Atlas(worlds, self._aliases)

    def by_key(self, key: str) -> World | None:
        """Return the world for a stored `Place.world`, if it is on the map."""
        return self._by_key.get(key)

    def matches(self, typed: str) -> list[World]:
        """Return every world that a place might mean. A spot, as in `Efate, the downport`, is ignored."""
        return next(filter(None, map(self._called, split_spots(name_key(typed[:200])))), [])

    def find(self, typed: str) -> World:
        """Return the world for `Efate`, `Deneb 1925`, `Aramis 3110` or `Aramis (Deneb 3110)`, or refuse."""
        found, shown = self.matches(typed), " ".join(typed.split())[:60]
        if len(found) == 1:
            return found[0]
        if found:
            choices = [f"{world.name} ({world.address})".lstrip() for world in found[:MOST_CHOICES]]
            more = " or another" if len(found) > MOST_CHOICES else ""
            raise Refusal(f"“{shown}” could be {' or '.join(choices)}{more}. Which one?")
        if not self.grid:
            raise Refusal(f"There is no map on which to find “{shown}”.")
        advice = suggestion(shown, [worlds[0].name for worlds in self._by_name.values()])
        raise Refusal(f"“{shown}” is not on the map.{advice}")

    def locate(self, place: str) -> World | None:
        """Return the world of a place that was accepted earlier, or None. It never refuses."""
        found = self.matches(place)
        if len(found) > 1:
            # The name meant one world until a namesake arrived, or the referee has said which it meant.
            keys = {self._aliases.get(name, name) for name in map(world_key, split_spots(name_key(place)))}
            found = [world for world in found if world.key in keys]
        return found[0] if len(found) == 1 else None

    def place(self, typed: str) -> Place:
        """Read a typed place, and give it its world's key if it is on the map. It need not be."""
        place = parse_place(typed)
        return Place(place.text, self.find(place.text).key) if self.matches(place.text) else place

    def parsecs(self, one: World, other: World) -> int:
        return self._mapped(one).position.parsecs_to(self._mapped(other).position)

    def within(self, centre: World, parsecs: int) -> list[World]:
        """Return the other worlds within this many parsecs, nearest first."""
        position = self._mapped(centre).position
        return [world for world, _ in neighbours(self.grid, position, check_jump(parsecs))]

    def route(
        self, start: World, end: World, jump: int, *, needs_fuel: bool = False, avoid_red: bool = False
    ) -> Route | None:
        """Return the route with the fewest jumps, or None. The options apply to stops, not to the ends."""
        may_stop = may_stop_at(needs_fuel=needs_fuel, avoid_red=avoid_red)
        return find_route(self.grid, self._mapped(start), self._mapped(end), check_jump(jump), may_stop)

    def _mapped(self, world: World) -> World:
        if not world.sector or world.position not in self.grid:
            raise Refusal(f"{world} is not on the map, so no distance is known.")
        return world

    def _called(self, text: str) -> list[World]:
        text = world_key(text)
        named, known_as = self._by_name.get(text, []), self._by_key.get(self._aliases.get(text, ""))
        if known_as and known_as not in named:
            return [*named, known_as]
        if named:
            return named
        if qualified := _QUALIFIED.fullmatch(text):
            name, where = qualified.groups()
            named = [it for it in self._called(name) if where in (it.hex, name_key(it.sector))]
            return named or (self._at(where) if not where.isdigit() else [])
        return self._at(text)

    def _at(self, text: str) -> list[World]:
        """Return the worlds at a hex, which may follow the name of the sector or of the world."""
        if not (address := _ADDRESS.fullmatch(text)):
            return []
        there = self._by_hex.get(address[2], [])
        in_sector = [world for world in there if name_key(world.sector) == address[1]]
        return in_sector or [world for world in there if address[1] in ("", world_key(world.name))]


def world_key(name: str) -> str:
    """Return the form in which worlds' names are compared. Some files add a dot or a plus to a name."""
    return name_key(name).rstrip(". +")


def new_keys(new: Sequence[World], known: Iterable[World]) -> list[str]:
    """Choose a key for each new world. Timelines store it, so it outlives any renaming. It has three forms:

    - `efate`: the name is its own, so whoever played there before the import is on this world.
    - `aramis (spinward marches 3110)`: the name is shared, and a bare `aramis` may have meant this one.
    - `(deneb 0101)`: it has no name, or the bare name is another world's key.
    """
    taken = {world.key for world in known}
    names = Counter([*map(bare_key, taken), *(_bare(world) for world in new)])
    keys = []
    for world in new:
        name, address = _bare(world), f"({name_key(world.address)})"
        key = address if not name or name in taken else name if names[name] == 1 else f"{name} {address}"
        # A sector may take the name that another had before.
        keys.append(next(free for n in count() if (free := f"{key} {n}" if n else key) not in taken))
        taken.add(keys[-1])
    return keys


def _bare(world: World) -> str:
    return bare_key(world_key(world.name))
