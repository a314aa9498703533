"""Keeping what the referee has written. Saving never fails and never overwrites."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character, Working
from mailturns.actions.turns import open_part
from mailturns.models import Draft, Reply, Sighting
from mailturns.writing import Writing
from traveller.errors import Refusal

NOT_DISCARDED = "That reply is on its way or has gone, so it was not discarded. Take it back first."


class AlreadySent(Refusal):
    def __init__(self) -> None:
        super().__init__("That reply has been sent already, once.")


@transaction.atomic
def save_draft(
    character: Character,
    writing: Writing,
    *,
    stamp: str,
    key: UUID | None = None,
    version: int = 0,
    by: Person,
) -> Draft:
    """Save on the character's open turn. `key` and `version` say which draft the writer started from.

    If it has since been changed, discarded or sent, the writing becomes a second draft with a warning.
    Writing past the limit on text is saved too, with a warning that says so.
    """
    lock_as_referee(character.campaign, by)
    turn, key, warning = open_part(character).turn, key or uuid4(), ""
    turn.campaign = character.campaign
    draft = Draft.with_discarded.filter(key=key).first()
    sent = Reply.objects.filter(draft_key=key).first()
    was = Writing.of(draft) if draft else Writing()
    unchanged = draft is not None and was == writing
    is_repeat = draft is not None and draft.version != version and draft.typed_digest == writing.digest
    is_leaving = draft is not None and draft.send_at is not None
    if (sent and sent.draft_digest == writing.digest) or (is_leaving and (unchanged or is_repeat)):
        raise AlreadySent
    if draft and is_repeat and not unchanged and draft.turn_id == turn.pk and not draft.discarded_at:
        return draft
    if sent or is_leaving:
        warning = "Another version of this reply has been sent. What you wrote is kept here as a new draft."
    elif draft and draft.discarded_at:
        warning = "This draft was discarded elsewhere. What you wrote is kept here as a new draft."
    elif draft and (draft.turn_id != turn.pk or (draft.version != version and not unchanged)):
        warning = "This draft was changed elsewhere while you wrote. Both versions are kept."
    if warning and draft:
        shared = {one.pk for one in draft.workings.all() if _has_too(writing, version, one)}
        writing = replace(writing, workings=writing.workings | shared)
    if warning or draft is None:
        draft, was = Draft(turn=turn, key=uuid4() if warning else key), Writing()
    draft.author, draft.stamp, draft.mail = by, stamp, None
    too_long = writing.too_long and f"{writing.too_long} It is saved, and must be shorter to be sent."
    draft.warning = f"{warning} {too_long}".strip()
    if draft.written_for and stamp == turn.stamp():
        draft.written_for = ""  # its writer has opened it under the warning
    draft.typed_digest = writing.digest
    if warning or not unchanged:
        draft.version += 1
    _store(draft, was, writing, character.campaign)
    return draft


def _has_too(writing: Writing, version: int, working: Working) -> bool:
    """Whether writing that started from this version of a draft has one of the draft's results."""
    return writing.shows(working) or (version >= working.draft_version and writing.keeps(working))


@transaction.atomic
def rewrite_draft(draft: Draft, writing: Writing, *, by: Person) -> None:
    """Put in what Xboat has worked out for a draft. Its warning, and the turn that it answers, stay."""
    lock_as_referee(draft.turn.campaign, by)
    draft.refresh_from_db()
    rewrite_locked_draft(draft, writing, draft.turn.campaign)


def rewrite_locked_draft(draft: Draft, writing: Writing, campaign: Campaign) -> None:
    """Do `rewrite_draft` for a caller that has locked the campaign, and then reloaded the draft."""
    if draft.send_at:
        raise AlreadySent
    if writing.too_long:
        raise Refusal(writing.too_long)
    draft.version += 1
    _store(draft, Writing.of(draft), writing, campaign)


def _store(draft: Draft, was: Writing, writing: Writing, campaign: Campaign) -> None:
    """Write what has changed. Ids come from a form, so each is looked up within the campaign."""
    draft.prose, draft.time, draft.place, draft.way = writing.prose, writing.time, writing.place, writing.way
    draft.events = writing.events
    draft.save()
    choices: dict[str, Any] = {
        "charged": campaign.characters,
        "put_off": campaign.characters,
        "letters": campaign.letters,
        "files": campaign.attachments,
        "news": campaign.news,
    }
    for name, among in choices.items():
        if (chosen := getattr(writing, name)) != getattr(was, name):
            getattr(draft, name).set(among.filter(pk__in=chosen))
    if added := writing.workings - was.workings:
        draft.workings.add(*campaign.workings.filter(pk__in=added))
    for rows, texts, old in (
        (draft.asides, writing.asides, was.asides),
        (draft.adjustments, writing.changes, was.changes),
    ):
        if texts != old:
            if old:
                rows.all().delete()
            for pk in campaign.characters.filter(pk__in=texts).values_list("pk", flat=True):
                rows.create(character_id=pk, text=texts[pk])
    if writing.sightings != was.sightings:
        _store_sightings(draft, writing, campaign)


def _store_sightings(draft: Draft, writing: Writing, campaign: Campaign) -> None:
    draft.sightings.all().delete()
    for seen in sorted(writing.sightings, key=lambda seen: seen.npc_id):
        if npc := campaign.npcs.filter(pk=seen.npc_id).first():
            before = npc.appearances.filter(pk=seen.before_id or 0).first()
            Sighting.objects.create(draft=draft, npc=npc, before=before, travel=seen.travel, state=seen.state)


@transaction.atomic
def discard_draft(draft: Draft, *, version: int | None = None, by: Person) -> None:
    """Put the draft aside until `restore_draft`. `version` is the one that was shown. No other goes."""
    lock_as_referee(draft.turn.campaign, by)
    current = Draft.with_discarded.filter(pk=draft.pk, send_at=None).first()
    if current is None:
        raise Refusal(NOT_DISCARDED)
    if version not in (None, current.version):
        raise Refusal("That draft has been changed since you saw it, so it was not discarded.")
    Draft.objects.filter(pk=draft.pk).update(discarded_at=timezone.now())


@transaction.atomic
def discard_writing(
    character: Character, writing: Writing, *, stamp: str, key: UUID | None, version: int, by: Person
) -> Draft:
    """Discard what a page shows, and return it as a discarded draft. The arguments are `save_draft`'s.

    If the draft has been changed elsewhere since, it stays, and the page's text is discarded as a copy.
    If another version has been sent, nothing is discarded, and the page's text is returned as a new draft.
    """
    lock_as_referee(character.campaign, by)
    stored = Draft.objects.filter(key=key).first() if key else None
    if (stored and stored.send_at) or (key and Reply.objects.filter(draft_key=key).exists()):
        with suppress(AlreadySent):
            return save_draft(character, writing, stamp=stamp, key=key, version=version, by=by)
        raise Refusal(NOT_DISCARDED)
    if stored is None or (stored.version != version and Writing.of(stored) != writing):
        discarded = Draft.with_discarded.filter(turn=open_part(character).turn, discarded_at__isnull=False)
        if same := discarded.filter(typed_digest=writing.digest).first():
            return same  # a second click
        key = None
    draft = save_draft(character, writing, stamp=stamp, key=key, version=version, by=by)
    discard_draft(draft, by=by)
    draft.refresh_from_db(fields=["discarded_at"])
    return draft


@transaction.atomic
def restore_draft(draft: Draft, *, by: Person) -> None:
    """Undo a discard. The turn's other drafts stay as they are."""
    lock_as_referee(draft.turn.campaign, by)
    if not Draft.with_discarded.filter(pk=draft.pk).update(discarded_at=None):
        raise Refusal("That draft’s turn has been answered, so it cannot be brought back.")
