"""What is asked before changing the map."""

from collections.abc import Callable
from copy import copy

from campaign.models import Campaign, MappedWorld, OtherName, Person, Sector
from desk.confirmations import FOR_GOOD, Confirmation, despite
from timelines.actions.maps import forget_name
from timelines.forecasts.forecast import Forecast, rehearse
from traveller.figures import counted


def removing_sector(sector: Sector) -> Confirmation:
    lost = f"It goes with its {counted(sector.worlds.count(), 'world')}, its routes and your changes to them."
    kept = "Past turns keep their places’ names. News to or from them is then timed without the map."
    return Confirmation(f"Remove {sector} from the map?", [lost, kept, FOR_GOOD], f"Remove {sector}")


def updating_sector(sector: Sector, changed: int, forecast: Forecast) -> Confirmation | None:
    if not changed:
        return despite(forecast, f"Import {sector}?", f"Import {sector}")
    lost = f"The file differs from the map in {counted(changed, 'world')}. What the map has for them is lost."
    return Confirmation(
        f"Update {sector} from this file?", [lost, FOR_GOOD], f"Update {sector}", forecast.warnings
    )


def removing_world(world: MappedWorld) -> Confirmation:
    lost = f"Its profile, {world.uwp}, and all else on its page are lost."
    kept = "Past turns keep the place’s name. News to or from it is then timed without the map."
    return Confirmation(f"Remove {world} from the map?", [lost, kept, FOR_GOOD], f"Remove {world}")


def changing_map(campaign: Campaign, act: Callable[[], object]) -> Confirmation | None:
    """Ask about a change to the map if it has a warning, as when it would part two characters."""
    return despite(rehearse(campaign, [], act), "Change the map?", "Change it")


def forgetting_name(name: OtherName, by: Person) -> Confirmation | None:
    """Ask before a world's former name is lost. A tied place can be tied again, so it needs less care."""
    if not name.is_former:
        return changing_map(name.world.sector.campaign, lambda: forget_name(copy(name), by=by))
    lost = f"Typed as a place, it will no longer find {name.world}."
    return Confirmation(f"Forget the name {name.key.title()}?", [lost, FOR_GOOD], "Forget it")
