"""Deleting a character that was made by mistake. One who has been played is retired instead."""

from django.db import transaction
from django.db.models import Q

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character
from mailturns.actions.meetings import drop_plan
from mailturns.actions.turns import open_part
from mailturns.erasing.leavers import has_a_part
from mailturns.models import Application, Draft, IncomingMail, KnownSender, OutgoingMail, Token, Turn
from mailturns.outbox import to_anyone
from timelines.actions.corrections import Contradiction
from timelines.actions.deleting import delete_timeline, ties_to_others
from timelines.actions.plans import open_plans
from traveller.errors import Refusal
from traveller.figures import counted


def _check_deletable(character: Character) -> None:
    """Refuse, naming all that stands in the way."""
    obstacles = ties_to_others(character)
    if answered := character.parts.exclude(span=None).count():
        obstacles.append(f"you have answered {counted(answered, 'turn')} of theirs")
    if company := [one.name for one in open_part(character).turn.characters if one != character]:
        obstacles.append(f"they share a scene with {', '.join(company)}")
    if Draft.objects.filter(turn__parts__character=character).exclude(send_at=None).exists():
        obstacles.append("a reply to them is on its way")
    if obstacles:
        raise Contradiction(f"{character} cannot be deleted, only retired, while these stand:", obstacles)


@transaction.atomic
def delete_character(character: Character, *, by: Person) -> None:
    """Remove them with their sheet, rolls, turns and mail. An application that made them is open again."""
    campaign = character.campaign
    lock_as_referee(campaign, by)
    try:
        character.refresh_from_db()
    except Character.DoesNotExist:
        raise Refusal(f"{character} has been deleted already.") from None
    _check_deletable(character)
    for plan in open_plans(campaign.pk).filter(wishes__character=character):
        drop_plan(plan, by=by)
    _reopen_application(character)
    player = character.player
    welcomes = campaign.outgoing.filter(character=character, kind="welcome")
    if player and welcomes.filter(Q(state=OutgoingMail.State.SENT) | Q(claimed=True)).exists():
        to_anyone.character_deleted(character, player)
    # With their reply address gone, no erasure could find the mail that was written to it.
    written = campaign.incoming.filter(token__character=character, token__part=None)
    mails = list(written.exclude(state=IncomingMail.State.NEW).values_list("pk", flat=True))
    others = campaign.characters.exclude(pk=character.pk)
    Turn.objects.filter(parts__character=character).exclude(parts__character__in=others).delete()
    delete_timeline(character)
    campaign.incoming.filter(pk__in=mails, submission=None).delete()
    tokens = Token.objects.filter(character__campaign=campaign)
    if player and not (has_a_part(player, campaign) or tokens.filter(person=player).exists()):
        KnownSender.objects.filter(campaign=campaign, person=player).delete()


def _reopen_application(character: Character) -> None:
    character.workings.filter(candidate__isnull=False).update(character=None)
    Application.objects.filter(character=character).update(
        state=Application.State.OPEN, character=None, waiting_since=character.created_at
    )
