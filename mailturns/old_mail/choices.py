"""What the referee says about their old mail: who is who, and what to leave out."""

from dataclasses import dataclass

from campaign.models import Campaign


@dataclass(frozen=True)
class CharacterChoice:
    name: str
    addresses: tuple[str, ...]
    # Words or phrases that mark a subject as this character's, as their name does. If there are any, a
    # thread that no subject marks is skipped, even if the player has no other character.
    subject_words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Choices:
    referee_addresses: tuple[str, ...]
    characters: tuple[CharacterChoice, ...]
    # Each is the `key` or the `thread` of a `PlannedMail`.
    left_out: frozenset[str] = frozenset()


def choices_for(campaign: Campaign) -> Choices:
    """Return the choices that match the campaign's referees and players by their addresses."""
    characters = campaign.characters.select_related("player").order_by("pk")
    return Choices(
        tuple(campaign.referees.values_list("email", flat=True)),
        tuple(CharacterChoice(one.name, (one.player.email,)) for one in characters if one.player),
    )
