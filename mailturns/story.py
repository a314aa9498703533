"""All that a player may see of their story. Reply mails, their pages and their book are built from this."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from django.db.models import IntegerField, Prefetch, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.safestring import SafeString

from campaign.prepared import Prepared
from characters.models import Character
from mailturns.models import Attachment, Entry, Leg, Part, Submission, Told
from mailturns.prose import as_written, to_html
from mailturns.rules.sheets import readable
from timelines.models import Clock, Span, Tie
from timelines.visible import Heard, OwnStep, heard, own_step
from traveller.calendar import story_date
from traveller.retelling import changes_in_words
from traveller.wording import paragraphs


@dataclass(frozen=True)
class Passage:
    """One turn of a character's story, with only what their player may see."""

    number: int
    submissions: list[str]
    prose: str
    aside: str
    heard: list[Heard]
    files: list[Attachment]
    own_files: list[Attachment]
    company: list[str]
    changed: str
    step: OwnStep | None
    """None while the turn is open, and for a past turn, which takes no game time."""
    notices: Mapping[int, list[Told]] = field(default_factory=dict)
    """What else was sent since the last reply, by how many of the submissions came before it."""
    written: tuple[datetime, datetime] | None = None
    """Only for a turn from before the game came to Xboat: the real times of its first mail and its last."""
    is_answered: bool = False
    small_print: str = ""
    """The open working of the reply's rules, in Markdown, if the player wants it."""

    @property
    def is_past(self) -> bool:
        return self.written is not None

    @property
    def has_begun(self) -> bool:
        return bool(self.step or self.submissions or self.is_past)

    @property
    def html(self) -> SafeString:
        """The reply's prose. Old mail was not written in Markdown."""
        return as_written(self.prose) if self.is_past else to_html(self.prose)

    @property
    def plain_small_print(self) -> str:
        return self.small_print.replace("**", "")

    @property
    def real_dates(self) -> str:
        """When a past turn was written, such as "3 May 2019 to 5 May 2019"."""
        days = (date_format(timezone.localtime(moment), "j F Y") for moment in self.written or ())
        return " to ".join(dict.fromkeys(days))

    @property
    def recap(self) -> str:
        """An answered turn in plain text, for `/recap`."""
        ending = self.step and f"ending on {story_date(self.step.date)} ({self.step.place})"
        heading = f"Turn {self.number}, {ending or f'written {self.real_dates}'}"
        wrote = [f"You wrote: {text}" for text in self.submissions]
        heard = [f"{item.heading}: {item.text}" for item in self.heard]
        return paragraphs(heading, *wrote, self.prose, self.aside, *heard)

    @property
    def before(self) -> list[Told]:
        return self.notices.get(0, [])

    @property
    def exchange(self) -> list[tuple[str, list[Told]]]:
        """Each submission, with the notices that followed it."""
        return [(text, self.notices.get(count, [])) for count, text in enumerate(self.submissions, 1)]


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


def last_reply(character: Character) -> Part | None:
    """Return the part of the last turn that has a reply, loaded for `passage`."""
    return story_parts(character).filter(turn__reply__isnull=False).last()


def passage(part: Any) -> Passage:
    """Build the passage for a part that `story_parts` has loaded."""
    span, reply = part.span, None if part.is_open else getattr(part.turn, "reply", None)
    times = [one.received_at for one in part.written] + ([reply.sent_at] if reply else [])
    on_the_way = sum(leg.span.length for leg in part.way)
    return Passage(
        number=part.number,
        submissions=[submission.text for submission in part.written],
        prose=reply.prose if reply else "",
        aside=part.aside,
        heard=[item for tie in span.enclosed if (item := heard(tie))] if span else [],
        files=reply.attached if reply else [],
        own_files=[file for submission in part.written for file in submission.attached],
        company=[one.character.name for one in part.turn.company if one.pk != part.pk],
        changed=changes_in_words(readable(entry.change for entry in part.changed)),
        step=replace(own_step(span), elapsed=on_the_way + span.length) if span else None,
        written=(min(times), max(times)) if part.is_past else None,
        is_answered=reply is not None,
        small_print=part.small_print if reply and part.small_print and _wants_dice(part.character) else "",
    )


def _wants_dice(character: Character) -> bool:
    return hasattr(character, "seat") and character.seat.wants_dice


def story_of(character: Character, parts: Iterable[Any]) -> list[Passage]:
    """Build passages for consecutive parts from `story_parts`, with the other mail sent during each."""
    turns = [(passage(part), [one.received_at for one in part.written]) for part in parts]
    if not turns:
        return []
    numbers = [told.number for told, _ in turns]
    notices: list[dict[int, list[Told]]] = [defaultdict(list) for _ in turns]
    for notice in _notices(character, numbers[0], numbers[-1]):
        # One from a turn whose reply was withdrawn goes to the next, as that turn's submissions did.
        index = bisect_left(numbers, notice.turn)
        notices[index][bisect_right(turns[index][1], notice.sent_at)].append(notice)
    passages = [replace(told, notices=dict(its)) for (told, _), its in zip(turns, notices, strict=True)]
    return [one for one in passages if one.has_begun or one.notices]


def _notices(character: Character, first: int, last: int) -> QuerySet[Told]:
    """Return all but replies that the player was told in these turns, or in withdrawn ones just before."""
    earlier = story_parts(character).filter(number__lt=first).order_by("-number").values("number")[:1]
    return (
        character.told.filter(
            part=None, turn__gt=Coalesce(Subquery(earlier), -1, output_field=IntegerField()), turn__lte=last
        )
        .exclude(text="", message=None)
        .select_related("question", "message")
    )


@Prepared
def _present(character: int) -> QuerySet[Span]:
    now = Clock.objects.filter(pk=character).values("present")[:1]
    return Span.objects.filter(pk=now).select_related("character")


def status_of(character: Character) -> OwnStep:
    """Return the character's present place and date, for a mail's status block."""
    return own_step(_present(character.pk)[0])
