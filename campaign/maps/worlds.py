"""Changes to one world, and to the jump ratings from which travel times are worked out."""

from dataclasses import replace

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.maps.storing import restamp, store_worlds
from campaign.models import Campaign, MappedWorld, Person, Sector
from traveller.errors import Refusal
from traveller.names import clean_name
from traveller.space.codes import parse_bases, parse_uwp
from traveller.space.routes import check_jump
from traveller.space.worlds import LONGEST_NAME, World


def lock_sector(sector: Sector, by: Person) -> None:
    """Lock the sector's campaign as its referee, and reload the sector."""
    lock_as_referee(sector.campaign, by)
    try:
        sector.refresh_from_db()
    except Sector.DoesNotExist:
        raise Refusal(f"{sector} has been removed.") from None


@transaction.atomic
def store_world(sector: Sector, world: World, *, by: Person) -> None:
    """Change the world in that hex of the sector, or add one."""
    lock_sector(sector, by)
    name = world.name.strip() and clean_name(world.name, longest=LONGEST_NAME)
    store_worlds(
        sector, [replace(world, name=name, uwp=parse_uwp(world.uwp), bases=parse_bases(world.bases))]
    )


@transaction.atomic
def remove_world(world: MappedWorld, *, by: Person) -> None:
    lock_sector(world.sector, by)
    world.delete()
    restamp(world.sector)


@transaction.atomic
def set_jump_ratings(campaign: Campaign, *, mail: int, travel: int, by: Person) -> None:
    """Set the campaign's ratings. News and NPC appearances that are already recorded keep theirs."""
    lock_as_referee(campaign, by)
    campaign.mail_jump, campaign.travel_jump = check_jump(mail), check_jump(travel)
    campaign.save(update_fields=["mail_jump", "travel_jump"])
