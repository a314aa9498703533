"""Chooses each new world's key. Timelines store it, so it is chosen once and outlives any renaming."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from traveller.names import name_key
from traveller.places import bare_key
from traveller.space.atlas import world_key
from traveller.space.worlds import World


def new_keys(new: Sequence[World], known: Iterable[World]) -> list[str]:
    """Return a key for each new world, in one of three forms.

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
