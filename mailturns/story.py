"""All that a player may see of a turn. Reply mails and the player's pages are both built from this."""

from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Prefetch, QuerySet

from characters.models import Character
from mailturns.models import Attachment, Entry, Leg, Part, Submission
from mailturns.rules.sheets import changes_in_words
from timelines.models import Tie
from timelines.visible import Heard, Step, heard, own_step


@dataclass(frozen=True)
class Passage:
    number: int
    submissions: list[str]
    prose: str
    aside: str
    heard: list[Heard]
    files: list[Attachment]
    own_files: list[Attachment]
    company: list[str]
    changed: str
    step: Step | None
    """None while the turn is open."""


def story_parts(character: Character) -> QuerySet[Part]:
    """The character's turns in order, less withdrawn ones, loaded for `passage`."""
    ties = Tie.objects.filter(kind__in=Tie.ONE_WAY).select_related("letter__sent__character", "news")
    return (
        character.parts.filter(turn__reply__withdrawn_at=None)
        .select_related("turn__reply", "span__character")
        # Into plain lists, which spares Django a queryset for each relation of each turn.
        .prefetch_related(
            Prefetch("submissions", Submission.objects.filter(withdrawn_at=None).defer("cut"), "written"),
            Prefetch("written__files", to_attr="attached"),
            Prefetch("turn__reply__files", to_attr="attached"),
            Prefetch("span__ties_in", ties.order_by("id"), "enclosed"),
            Prefetch("turn__parts", Part.objects.select_related("character"), "company"),
            Prefetch("legs", Leg.objects.select_related("span"), "way"),
            Prefetch("entries", Entry.objects.select_related("change"), "changed"),
        )
    )


def passage(part: Any) -> Passage:
    """Of a part from `story_parts`."""
    span = part.span
    on_the_way = sum(leg.span.length for leg in part.way)
    return Passage(
        number=part.number,
        submissions=[submission.text for submission in part.written],
        prose="" if part.is_open else part.turn.reply.prose,
        aside=part.aside,
        heard=[item for tie in span.enclosed if (item := heard(tie))] if span else [],
        files=[] if part.is_open else part.turn.reply.attached,
        own_files=[file for submission in part.written for file in submission.attached],
        company=[one.character.name for one in part.turn.company if one.pk != part.pk],
        changed=changes_in_words(entry.change.effect for entry in part.changed),
        step=replace(own_step(span), elapsed=on_the_way + span.length) if span else None,
    )
