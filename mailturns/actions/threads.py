"""The plot threads that `thread` changes open, as when a patron is kept."""

from django.db.models import QuerySet

from campaign.models import Note, Person
from characters.models import Change
from mailturns.models import Entry
from traveller.names import name_key


def _text(change: Change) -> str:
    return f"{change.name}: {change.to}" if change.to else change.name


def open_thread(entry: Entry, *, by: Person) -> None:
    """Open the thread that an entry's change gives. It is about the character, and any NPC of its name."""
    change, campaign = entry.change, entry.change.character.campaign
    entry.thread = note = Note.objects.create(
        campaign=campaign, author=by, text=_text(change), is_thread=True
    )
    note.characters.add(change.character)
    note.npcs.set(campaign.npcs.filter(name_key=name_key(change.name)))


def forget_threads(entries: QuerySet[Entry]) -> None:
    """Delete the threads that these changes opened. One that the referee has rewritten since is kept."""
    for entry in entries.exclude(thread=None).select_related("change", "thread"):
        if entry.thread and entry.thread.text == _text(entry.change):
            entry.thread.delete()
