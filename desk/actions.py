"""Actions on notes and news. They live here because they link models of several apps."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Note, Person
from characters.models import Character
from mailturns.models import Part
from timelines.actions.news import record_news
from timelines.models import Npc
from traveller.errors import Refusal
from traveller.places import Place


@transaction.atomic
def save_note(
    note: Note,
    *,
    at: Place | None,
    characters: Iterable[Character],
    npcs: Iterable[Npc],
    part: Part | None = None,
    by: Person,
) -> None:
    """Store a new or changed note with its links. `part` is added to the turns that it is linked to.

    A new note that only repeats the newest one is not stored.
    """
    lock_as_referee(note.campaign, by)
    if not note.text.strip():
        raise Refusal("The note is empty.")
    note.place, note.world = (at.text, at.world) if at else ("", "")
    characters, npcs = set(characters), set(npcs)
    if note.pk is None and _repeats_newest(note, characters, npcs, part):
        return
    note.save()
    note.characters.set(characters)
    note.npcs.set(npcs)
    if part:
        note.parts.add(part)


def _repeats_newest(note: Note, characters: set[Character], npcs: set[Npc], part: Part | None) -> bool:
    newest = note.campaign.notes.first()
    return (
        newest is not None
        and all(
            getattr(newest, name) == getattr(note, name)
            for name in ("text", "is_thread", "closed_at", "place")
        )
        and (set(newest.characters.all()), set(newest.npcs.all())) == (characters, npcs)
        and (part is None or newest.parts.contains(part))
    )


@transaction.atomic
def record_fresh_news(
    campaign: Campaign,
    text: str,
    *,
    at: Place,
    when: Character | int,
    delay: int = 0,
    transit: int | None,
    by: Person,
) -> None:
    """Record news, unless the same news is already stored for that place and moment."""
    news = record_news(campaign, text, at=at, when=when, delay=delay, transit=transit, by=by)
    facts = {
        name: getattr(news, name) for name in ("text", "place", "span", "delay", "date", "transit", "jump")
    }
    if campaign.news.filter(**facts).count() > 1:
        transaction.set_rollback(True)


@transaction.atomic
def close_thread(note: Note, *, closed: bool, by: Person) -> None:
    lock_as_referee(note.campaign, by)
    note.closed_at = timezone.now() if closed else None
    note.save(update_fields=["closed_at"])


@transaction.atomic
def delete_note(note: Note, *, by: Person) -> None:
    lock_as_referee(note.campaign, by)
    note.delete()
