"""A campaign's map. Read it and change it through `campaign.maps`."""

from uuid import uuid4

from django.core.validators import RegexValidator
from django.db import models

from campaign.models.campaigns import Campaign
from traveller.space.codes import UNKNOWN_UWP, UWP
from traveller.space.hexes import SUBSECTORS, Position
from traveller.space.worlds import LONGEST_NAME, LONGEST_REMARKS


class Sector(models.Model):
    """One sector of a campaign's map, at `x` and `y` on the grid of sectors."""

    class Scheme(models.TextChoices):
        STANDARD = "standard", "Standard, as in published sectors"
        HOUSE = "house", "The house rules’ starports and populations"

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="sectors")
    name = models.CharField(max_length=100)
    x = models.SmallIntegerField()
    y = models.SmallIntegerField()
    scheme = models.CharField(max_length=10, choices=Scheme, default=Scheme.STANDARD)
    # One name to a line, from A to P.
    subsector_names = models.TextField(blank=True)
    # Renewed on every change, so that cached maps are reloaded. A counter could repeat after a rollback.
    stamp = models.UUIDField(default=uuid4)

    class Meta:
        ordering = ["y", "x"]
        constraints = [models.UniqueConstraint(fields=["campaign", "x", "y"], name="one_sector_a_position")]

    def __str__(self) -> str:
        return self.name

    @property
    def subsectors(self) -> dict[str, str]:
        """The names of the named subsectors, by letter."""
        names = zip(SUBSECTORS, self.subsector_names.split("\n"), strict=False)
        return {letter: name for letter, name in names if name}

    def name_subsectors(self, names: dict[str, str]) -> None:
        known = self.subsectors | names
        self.subsector_names = "\n".join(known.get(letter, "") for letter in SUBSECTORS)


class MappedWorld(models.Model):
    """One world in one hex of a sector."""

    class Zone(models.TextChoices):
        NONE = "", "None"
        AMBER = "amber"
        RED = "red"

    sector = models.ForeignKey(Sector, models.CASCADE, related_name="worlds", db_index=False)
    hex = models.CharField(max_length=4, validators=[RegexValidator(r"^[0-9]{4}\Z")])
    # How timelines refer to this world. `new_keys` chooses it, and it never changes.
    key = models.TextField()
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    uwp = models.CharField(max_length=9, default=UNKNOWN_UWP, validators=[RegexValidator(rf"^{UWP}\Z")])
    bases = models.CharField(max_length=26, blank=True)
    zone = models.CharField(max_length=5, choices=Zone, blank=True)
    gas_giants = models.PositiveSmallIntegerField(null=True)
    remarks = models.CharField(max_length=LONGEST_REMARKS, blank=True)
    allegiance = models.CharField(max_length=LONGEST_NAME, blank=True)
    stars = models.CharField(max_length=LONGEST_NAME, blank=True)

    FACTS = ("name", "uwp", "bases", "zone", "gas_giants", "remarks", "allegiance", "stars")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sector", "hex"], name="one_world_a_hex")]

    def __str__(self) -> str:
        return self.name or f"{self.sector} {self.hex}"


class OtherName(models.Model):
    """A name that also finds a world: one that it had before, or a free-text place that was tied to it."""

    world = models.ForeignKey(MappedWorld, models.CASCADE, related_name="other_names")
    key = models.TextField()
    is_former = models.BooleanField(default=False)


class MappedRoute(models.Model):
    """A line on the map, such as an express boat's route. Its ends count from the sector's hex 0101."""

    sector = models.ForeignKey(Sector, models.CASCADE, related_name="routes")
    start_column = models.SmallIntegerField()
    start_row = models.SmallIntegerField()
    end_column = models.SmallIntegerField()
    end_row = models.SmallIntegerField()

    @classmethod
    def between(cls, sector: Sector, start: Position, end: Position) -> "MappedRoute":
        return cls(
            sector=sector,
            start_column=start.column,
            start_row=start.row,
            end_column=end.column,
            end_row=end.row,
        )
