"""Carries out a plan, by giving each character's turns to `actions.past`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from campaign.models import Campaign, Person
from campaign.progress import Progress
from characters.actions import character_named
from mailturns.actions import past
from mailturns.old_turns import OldFile, OldMail, OldTurn
from traveller.errors import Refusal

from .fetching import Fetcher
from .plan import Plan, Story
from .texts import PlannedMail


@dataclass(frozen=True)
class Imported:
    run: Any  # the `PastImport`, or None if nothing was new
    added: dict[str, past.Added]  # by the character's name


def carry_out(
    plan: Plan, campaign: Campaign, label: str, *, by: Person, progress: Progress | None = None
) -> Imported:
    """Store the plan's turns. Its characters must exist by now. Call it outside a transaction."""
    progress = progress or Progress()
    stories = []
    for story in plan.stories:
        if not (character := character_named(campaign, story.name)):
            raise Refusal(f"{campaign} has no character called {story.name}.")
        stories.append((story, character))
    progress.begin("Storing the turns", sum(len(story.turns) for story in plan.stories))
    run = past.begin_import(campaign, label, by=by)
    try:
        with Fetcher(plan.scratch) as fetcher:
            added = {
                story.name: past.add_past(run, character, _turns(story, fetcher, progress), by=by)
                for story, character in stories
                if story.turns
            }
    finally:
        is_kept = past.finish_import(run)
    return Imported(run if is_kept else None, added)


def _turns(story: Story, fetcher: Fetcher, progress: Progress) -> Iterator[OldTurn]:
    def old(mail: PlannedMail) -> OldMail:
        files = partial(_files, mail, fetcher)
        return OldMail(
            mail.key, mail.message_id, mail.text, mail.cut, mail.sent_at, files, sender=mail.sender
        )

    for turn in story.turns:
        yield OldTurn(tuple(map(old, turn.submissions)), tuple(map(old, turn.answers)))
        progress.advance()


def _files(mail: PlannedMail, fetcher: Fetcher) -> list[OldFile]:
    attached = fetcher.parsed(mail.place).content.attachments if mail.file_names else []
    return [OldFile(file.name, file.content_type, file.data) for file in attached]
