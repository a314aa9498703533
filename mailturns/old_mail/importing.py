"""Carries out a plan, by giving each character's turns to `actions.past`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from campaign.models import Campaign, Person
from campaign.progress import Progress
from characters.actions import character_named
from mailturns.actions import past
from mailturns.actions.veterans import NOWHERE, add_veteran, seat_veteran
from mailturns.models import PastImport, Seat
from mailturns.old_turns import OldFile, OldMail, OldTurn
from traveller.errors import Refusal

from .choices import CharacterChoice
from .fetching import Fetcher
from .plan import Plan, Story
from .texts import PlannedMail


@dataclass(frozen=True)
class Imported:
    run: PastImport | None  # None if nothing was new
    added: dict[str, past.Added]  # by the character's name


def carry_out(
    plan: Plan,
    campaign: Campaign,
    label: str,
    *,
    cast: Sequence[CharacterChoice] = (),
    by: Person,
    progress: Progress | None = None,
) -> Imported:
    """Store the plan's turns. Call it outside a transaction.

    The plan's characters must exist, or be in `cast`. Those are made, or given a player, if they need it.
    """
    progress = progress or Progress()
    progress.begin("Storing the turns", sum(len(story.turns) for story in plan.stories))
    run = past.begin_import(campaign, label, by=by)
    try:
        for one in cast:
            _seat(run, one, by)
        stories = []
        for story in plan.stories:
            if not (character := character_named(campaign, story.name)):
                raise Refusal(f"{campaign} has no character called {story.name}.")
            stories.append((story, character))
        with Fetcher(plan.scratch) as fetcher:
            added = {
                story.name: past.add_past(run, character, _turns(story, fetcher, progress), by=by)
                for story, character in stories
                if story.turns
            }
    finally:
        is_kept = past.finish_import(run)
    return Imported(run if is_kept else None, added)


def _seat(run: PastImport, chosen: CharacterChoice, by: Person) -> None:
    character = character_named(run.campaign, chosen.name)
    if character is None:
        add_veteran(run, chosen.name, player=chosen.addresses[0], at=NOWHERE, by=by)
    # A player who has left, or been erased, is not seated again by their old mail.
    elif not character.player and not Seat.objects.filter(character=character).exclude(left_at=None).exists():
        seat_veteran(run, character, chosen.addresses[0], by=by)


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
