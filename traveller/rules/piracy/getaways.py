"""Running for the jump limit, with help perhaps on its way."""

from math import ceil

from traveller.durations import rough_duration
from traveller.procedures import NextRule, Outcome, Play, procedure
from traveller.rules.fights import LAST_ROUND
from traveller.rules.piracy.chases import AMBUSHES, HELPER, Chase, ChaseLine, face, read_chase
from traveller.rules.ships.flight import GAS_GIANT_LIMIT_KM, limit_km, thrust_of, travel_seconds
from traveller.rules.ships.whereabouts import own_ship, spot_of, to_jump_limit
from traveller.rules.space_combat.battles import ROUND
from traveller.rules.space_combat.ranges import MEDIUM
from traveller.summaries import roughly, summarise, unmarked

HELP_ARRIVES = "A **system defence boat** comes within range, and orders the ship to stand down."
JUMP_AT_ONCE = "To jump from here instead, run jump with start=inside 100. That puts -5 on the jump check."


def km_to_limit(play: Play, chase: Chase) -> int:
    if chase.limit_km is not None:
        return chase.limit_km
    if chase.course in AMBUSHES or spot_of(play) == "gas giant":
        return GAS_GIANT_LIMIT_KM
    return 0 if spot_of(play) == "jump limit" else limit_km(play.here)


def rounds_to_limit(km: int, thrust: int) -> int | None:
    return min(max(ceil(travel_seconds(km, thrust) / ROUND), 1), LAST_ROUND) if thrust else None


def face_help(play: Play, chase: Chase, thrust: int) -> tuple[NextRule, ...]:
    return face(HELPER, MEDIUM, rounds_to_limit(km_to_limit(play, chase), thrust))


@procedure("make-off", "Break off and run for the jump limit", group="Piracy")
def make_off(play: Play, *, chase: ChaseLine = "") -> Outcome:
    """Ends a raid with the run to 100 diameters. Help that is on its way may come first."""
    state = read_chase(chase)
    needed = travel_seconds(km_to_limit(play, state), thrust_of(play, None))
    seconds = state.spend(play, needed)
    if seconds < needed:
        return Outcome(
            f"{play.name} runs for the jump limit, for {rough_duration(seconds)}. {HELP_ARRIVES}",
            JUMP_AT_ONCE,
            {"clear": False},
            seconds=seconds,
            then=face(HELPER, MEDIUM, min(ceil((needed - seconds) / ROUND), LAST_ROUND)),
            summary=summarise(
                f"{own_ship(play)} runs for the jump limit, but too late.", unmarked(HELP_ARRIVES)
            ),
        )
    run = f"reaches the jump limit in {roughly(seconds)}" if seconds else "is at the jump limit"
    return Outcome(
        f"{play.name} {run}, and is **clear to jump**.",
        state.outlook,
        {"clear": True},
        seconds=seconds,
        legs=to_jump_limit(play, seconds),
        summary=summarise(f"{own_ship(play)} {run}, and is clear to jump."),
    )
