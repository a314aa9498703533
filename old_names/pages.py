"""What the desk's pages once used to load their rows and read their forms."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Model, Q
from django.http import QueryDict

from campaign.models import Campaign
from characters.models import Character
from desk.replying import sidebar, time_and_place
from desk.replying.forecast import Afterwards, foresee
from desk.replying.form import ReplyForm
from mailturns.models import Draft, Message, OutgoingMail, Turn
from mailturns.queue import on_its_way
from mailturns.rules.course import Course
from mailturns.writing import Writing
from timelines.checker import PRESENCE, presents_of
from timelines.models import Clock
from timelines.verdicts import Presence
from traveller.places import bare_key
from traveller.sheets import Sheet

UNSENT = OutgoingMail.State.QUEUED, OutgoingMail.State.FAILED, OutgoingMail.State.RESTORED


def afterwards(character: Character, before: Sheet, writing: Writing, course: Course) -> Afterwards:
    return foresee({character: before}, writing, course, presents_of([character.pk])).members[0]


def _as_in_first_release(context: dict[str, Any], data: QueryDict) -> dict[str, Any]:
    """Give a part of the reply page's context the keys and shapes that it had in 0.1.0."""
    with_prose = {
        side: [(one, one.span.prose or "") for one in context[side]] for side in ("before", "later")
    }
    return context | with_prose | {"afterwards": context["foresight"].members, "put_off": put_off(data)}


def outlook_context(sheets: dict[Character, Sheet], writing: Writing, data: QueryDict) -> dict[str, Any]:
    return _as_in_first_release(time_and_place.outlook_context(sheets, writing, data), data)


def turn_context(turn: Turn, writing: Writing, data: QueryDict) -> dict[str, Any]:
    context = _as_in_first_release(sidebar.turn_context(turn, writing, data), data)
    return context | {
        "told": context["outlook"].told,
        "previous": [one.part for one in reversed(context["conversation"].turns) if one.reply],
        "held_with": Message.objects.filter(
            characters=turn.characters[0], is_announcement=False, sent_at__gte=turn.opened_at
        ),
    }


def put_off(data: QueryDict) -> frozenset[int]:
    return ReplyForm(data).writing.put_off


def read_writing(data: QueryDict, uploads: Iterable[int] = ()) -> Writing:
    form = ReplyForm(data)
    form.uploads = frozenset(uploads)
    return form.writing


def replies_on_their_way(campaign: Campaign) -> list[Draft]:
    return list(Draft.objects.filter(on_its_way(campaign)).order_by("send_at"))


def set_prefetched(owners: Sequence[Model], name: str, rows: Iterable[tuple[int, Model]]) -> None:
    """Make each owner's relation give a list of its rows. Each row comes with its owner's id."""
    lists: dict[int, list[Model]] = {owner.pk: [] for owner in owners}
    for pk, row in rows:
        lists[pk].append(row)
    for owner in owners:
        vars(owner).setdefault("_prefetched_objects_cache", {})[name] = lists[owner.pk]


def names_in_play(campaign: int) -> list[tuple[int, str]]:
    active = Character.objects.filter(campaign=campaign, state=Character.State.ACTIVE)
    return list(active.order_by("name_key").values_list("pk", "name"))


def in_play_near(campaign_id: int, world: str, besides: Iterable[int] = ()) -> list[Presence]:
    """Return, in order of name, everyone in play who could be at this world, and a few who could not.

    With no world that is everyone. Those in `besides` are included wherever they are.
    """
    clocks = Clock.objects.filter(
        Q(present__world__startswith=bare_key(world)) | Q(pk__in=list(besides)),
        character__campaign=campaign_id,
        character__state=Character.State.ACTIVE,
    )
    return [Presence(*row) for row in clocks.order_by("character__name_key").values_list("pk", *PRESENCE)]
