"""Shared scenes. A scene is an open turn with several parts, and each reply opens the next with the same."""

from django.db import transaction

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.actions.replies import unschedule
from mailturns.actions.turns import await_referee, copy_afresh, open_part, reckon_wait
from mailturns.models import Draft, Turn
from mailturns.outbox import to_players
from mailturns.outbox.confirmations import explain_unsent
from timelines.actions.meetings import check_in_play, meeting_now
from traveller.errors import Refusal

REGROUPED = "Someone joined or left this scene before the reply was sent."


def _hold_back(turn: Turn) -> None:
    """Stop any reply to the turn that is in its send delay, and tell its author why."""
    for draft in turn.drafts.exclude(send_at=None):
        unschedule(draft, REGROUPED)
        explain_unsent(draft, [REGROUPED], is_stale=True)


def _tell_company(
    turn: Turn, *, but: tuple[Character, ...] = (), left: str = "", with_turn: bool = False
) -> None:
    members = turn.characters
    have_written = set(turn.submissions().values_list("part__character", flat=True))
    for member in members:
        if member not in but:
            names = [other.name for other in members if other != member]
            to_players.company(member, names, left, awaits_reply=with_turn or member.pk in have_written)


@transaction.atomic
def join_scene(one: Character, other: Character, *, told: bool = False, by: Person) -> Turn:
    """Merge the turns of two who have just met into one scene. `told` means that they know already."""
    lock_as_referee(one.campaign, by)
    kept, merged = open_part(one).turn, open_part(other).turn
    if kept == merged:
        return kept
    check_in_play(one, other)
    if not meeting_now(one, other):
        raise Refusal(f"{one} and {other} can stay together only from a meeting. Record one first.")
    for turn in (kept, merged):
        _hold_back(turn)
        Draft.with_discarded.filter(turn=turn, written_for="").update(written_for=turn.names)
    merged.parts.update(turn=kept)
    Draft.with_discarded.filter(turn=merged).update(turn=kept)
    if merged.waiting_since:
        await_referee(kept, merged.waiting_since)
    merged.delete()
    _tell_company(kept, but=(one, other) if told else ())
    copy_afresh(kept)
    return kept


@transaction.atomic
def part_from_scene(
    character: Character, *, untold: tuple[Character, ...] = (), with_turn: bool = False, by: Person
) -> None:
    """Move the character and their submissions to a turn of their own. Their player or a referee may.

    The players of `untold` get no mail about it, since the caller writes to them.
    `with_turn` means that the caller is about to file the character's turn.
    """
    if by.pk == character.player_id:
        lock_as_player(character, by)
    else:
        lock_as_referee(character.campaign, by)
    part = open_part(character)
    scene = part.turn
    if scene.parts.count() == 1:
        raise Refusal(f"{character} is not in a shared scene.")
    _hold_back(scene)
    part.turn = Turn.objects.create(campaign_id=character.campaign_id)
    part.save(update_fields=["turn"])
    if part.standing().exists():
        reckon_wait(scene)
        reckon_wait(part.turn)
    _tell_company(scene, but=untold, left=character.name)
    _tell_company(part.turn, but=untold, with_turn=with_turn)
    copy_afresh(scene)
    copy_afresh(part.turn)
