"""A referee's words outside any turn. They move no clock and close nothing."""

from uuid import UUID

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.actions.turns import open_part
from mailturns.addresses import refuse_tokens_in
from mailturns.models import Message
from mailturns.outbox import to_players
from mailturns.text_limit import refuse_long_text
from traveller.errors import Refusal


def _send(
    campaign: Campaign,
    characters: list[Character],
    text: str,
    key: UUID,
    *,
    announcing: bool = False,
    talking: bool = False,
) -> int:
    if not text.strip():
        raise Refusal("There is nothing to send.")
    refuse_long_text("The text", text.strip())
    refuse_tokens_in(text, "The text")
    readers = {character.player_id: character for character in reversed(characters) if character.player_id}
    if not Message.objects.filter(key=key).exists():
        message = campaign.messages.create(
            key=key, text=text.strip(), is_announcement=announcing, is_talk=talking
        )
        message.characters.set(characters)
        mail = to_players.talk if talking else to_players.message
        for character in readers.values():
            mail(character, message)
    return len(readers)


@transaction.atomic
def send_holding_reply(character: Character, text: str, *, key: UUID, by: Person) -> int:
    """Tell the players of a turn that its answer is coming. The turn keeps its place in the queue."""
    lock_as_referee(character.campaign, by)
    return _send(character.campaign, open_part(character).turn.characters, text, key)


@transaction.atomic
def write_to_player(character: Character, text: str, *, key: UUID, by: Person) -> None:
    """Mail one player outside the story, even in a scene. Their answer will be table talk."""
    lock_as_referee(character.campaign, by)
    character.refresh_from_db()
    if not character.player_id:
        raise Refusal(f"Nobody plays {character}, so there is nobody to write to.")
    _send(character.campaign, [character], text, key, talking=True)


@transaction.atomic
def announce(campaign: Campaign, text: str, *, key: UUID, by: Person) -> int:
    """Send one mail to each player, however many characters they have. Return how many that is."""
    lock_as_referee(campaign, by)
    seated = campaign.characters.exclude(player=None).select_related("player").order_by("id")
    return _send(campaign, sorted(seated, key=lambda one: not one.is_active), text, key, announcing=True)
