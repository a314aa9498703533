"""A world's profile, as it was asked for before it became a property."""

from traveller.space.worlds import World


def profile(world: World) -> list[tuple[str, str]]:
    return world.profile
