"""Correcting the words of a sent reply. No clock, sheet or roll changes, and the earlier words are kept."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Max

from campaign.access import lock_as_referee
from campaign.models import Person
from mailturns import record
from mailturns.addresses import refuse_tokens_in
from mailturns.models import Part, Reply, ReplyVersion
from mailturns.outbox import to_players
from mailturns.rules.inline_dice import INLINE, inline_call
from mailturns.story import passage, story_parts
from mailturns.text_limit import refuse_long_text
from traveller.errors import Refusal


@dataclass(frozen=True)
class Reworded:
    """The characters whose words changed, by name."""

    changed: list[str]
    unsent: list[str]
    """Those whose mail had not left, and now carries the new words."""


def times_corrected(reply: Reply) -> int:
    versions = ReplyVersion.objects.filter(part__turn=reply.turn_id)
    return versions.aggregate(last=Max("number"))["last"] or 0


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").rstrip().lstrip("\n")


def _checked(typed: str, old: str) -> str:
    """Return the words to store in place of `old`, which stays if only the space around it differs."""
    text = _tidy(typed)
    if text == _tidy(old):
        return old
    refuse_long_text("The reply", text)
    refuse_tokens_in(text, "The reply")
    for match in INLINE.finditer(text):
        if match[0] not in old and inline_call(match):
            raise Refusal(f"A correction rolls no dice. Write a result in place of {match[0]}.")
    return text


def _lock(reply: Reply, seen: int, by: Person) -> list[Part]:
    """Lock the campaign, check that the reply is as its editor saw it, and return its parts."""
    lock_as_referee(reply.turn.campaign, by)
    try:
        reply.refresh_from_db()
    except Reply.DoesNotExist:
        raise Refusal("That reply’s import has been undone.") from None
    if reply.withdrawn_at:
        raise Refusal("That reply has been withdrawn. Change its words in its draft.")
    if seen != times_corrected(reply):
        raise Refusal("The reply has been corrected since you opened the page, so nothing was done.")
    return list(reply.turn.parts.select_related("character"))


@transaction.atomic
def reword(
    reply: Reply, prose: str, asides: Mapping[int, str], *, seen: int, mailing: bool, by: Person
) -> Reworded:
    """Replace the prose, and the asides of these characters. `seen` is `times_corrected` as it was read."""
    parts = _lock(reply, seen, by)
    if not prose.strip() and reply.prose.strip():
        raise Refusal("The reply has no story in it.")
    new = {part.pk: _checked(asides.get(part.character_id, part.aside), part.aside) for part in parts}
    return _replace(reply, parts, _checked(prose, reply.prose), new, mailing)


@transaction.atomic
def put_back(reply: Reply, number: int, *, seen: int, mailing: bool, by: Person) -> Reworded:
    """Bring back an earlier version. The words that it replaces become a version in their turn."""
    parts = _lock(reply, seen, by)
    if not (versions := list(ReplyVersion.objects.filter(part__in=parts, number=number))):
        raise Refusal("The reply has no such version.")
    return _replace(reply, parts, versions[0].prose, {one.part_id: one.aside for one in versions}, mailing)


def _recap(part: Part) -> str:
    return passage(story_parts(part.character).get(pk=part.pk)).recap


def _replace(reply: Reply, parts: list[Part], prose: str, asides: dict[int, str], mailing: bool) -> Reworded:
    """`asides` has each part's new one, by its id. A player whose own words stand hears nothing."""
    if not (changed := [part for part in parts if (reply.prose, part.aside) != (prose, asides[part.pk])]):
        raise Refusal("Those are the reply’s words already.")
    number, old_prose, old_asides = times_corrected(reply) + 1, reply.prose, {p.pk: p.aside for p in parts}
    old_recaps = {part: _recap(part) for part in changed}
    reply.prose = prose
    reply.save(update_fields=["prose"])
    unsent = []
    for part in parts:
        part.aside = asides[part.pk]
        part.save(update_fields=["aside"])
        waiting = set[str]()
        if part in changed:
            waiting = to_players.rewrite_unsent(part)
            to_players.rewrite_recaps(part.character, old_recaps[part], _recap(part))
        # Asked only now, since a worker may have taken the mail before it was rewritten.
        was_told = record.may_have_read(part)
        part.versions.create(number=number, prose=old_prose, aside=old_asides[part.pk], was_told=was_told)
        if "reply" in waiting and not was_told:
            unsent.append(part.character.name)
        elif mailing and part in changed and "reworded" not in waiting:
            to_players.reworded(part)
    return Reworded([part.character.name for part in changed], unsent)
