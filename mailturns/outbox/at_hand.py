"""What a referee's copy shows beside the players' words, such as questions, events, plot threads and cash."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import F, OuterRef, Q, QuerySet, Subquery, TextField, Value
from django.db.models.functions import Cast, Left
from django.utils.text import capfirst

from campaign.models import Note
from campaign.prepared import Prepared
from characters.models import Change, Character, Working
from characters.sheets import replay
from mailturns.meet_requests import still_open
from mailturns.models import MeetRequest, Part, Question, Turn
from mailturns.outbox.size import shortened
from mailturns.rules.deadlines import MOST_IN_A_MAIL
from mailturns.rules.sheets import status_rows
from timelines.accounts import describe_moment
from timelines.checker import presents
from timelines.happenings import Happening, happenings_at, untold_news, verdicts
from timelines.models import Appearance, Clock, News, Span
from traveller.kinds import SECRET_KINDS
from traveller.sheets import Sheet
from traveller.ship_kinds import SHIP_KINDS
from traveller.time_left import standing
from traveller.wording import FOR_YOU_ALONE

DEADLINES = "Deadlines, for you alone:"
BEHIND = "Behind what was rolled lately, for you alone:"
ASKED = "Also waiting, to answer on the reply page:"
EVENTS = "Events on this world, secret until you write /tell and their first words:"
THREADS = "Open plot threads, for you alone:"
MORE = "There are more on the reply page."
MOST_QUESTIONS, LONGEST_QUESTION = 3, 600
MOST_THREADS, LONGEST_THREAD = 8, 400
MOST_ROLLED, LONGEST_ROLLED, TURNS_BACK = 5, 2000, 3
# Kinds of change that are secret, or that alter neither health nor cash. Deadlines alter only themselves.
_NOT_REPLAYED = sorted({*SECRET_KINDS, *SHIP_KINDS, "gear", "skill"} - {"due"})


@dataclass(frozen=True)
class AtHand:
    lists: list[tuple[str, list[str]]]
    """Each heading that has anything below it, with its items."""
    sheets: dict[Character, list[tuple[str, str]]]
    """Each character's health, cash and shared deadlines, as their player knows them."""


def _worlds(turn: int) -> QuerySet[Clock, Any]:
    cast = Part.objects.filter(turn=turn).values("character")
    return Clock.objects.filter(pk__in=cast).exclude(present__world="").values("present__world")


def _threads(turn: int, campaign: int) -> QuerySet[Note]:
    """Select the open threads on the turn's characters, their worlds or their NPCs, or on nothing."""
    cast, worlds = Part.objects.filter(turn=turn).values("character"), _worlds(turn)
    met = Appearance.objects.filter(span__character__in=cast).values("npc")
    near = Q(npcs__characters__in=cast) | Q(npcs__in=met) | Q(npcs__world__in=worlds)
    linked = Q(characters__in=cast) | Q(world__in=worlds) | near | Q(characters=None, npcs=None, world="")
    return Note.objects.filter(linked, campaign=campaign, is_thread=True, closed_at=None).distinct()


def _rolled_lately(turn: int) -> QuerySet[Working]:
    """Select the results in the last few replies that hide something, such as whether a rumour is true."""
    parts = Part.objects.filter(turn=turn)
    now = Subquery(parts.filter(character=OuterRef("character")).values("number"))
    return Working.objects.filter(
        character__in=parts.values("character"),
        turn__gte=now - TURNS_BACK,
        replies__isnull=False,
        is_taken_out=False,
        referees_account__contains=FOR_YOU_ALONE,
    )


def _as_rows(rows: QuerySet[Any], what: str, owner: str, *texts: Any) -> QuerySet[Any, Any]:
    padded = [*texts, *(Value("", TextField()) for _ in range(4 - len(texts)))]
    columns = {f"text{n}": text for n, text in enumerate(padded)}
    return rows.order_by().annotate(what=Value(what), **columns).values_list("what", "pk", owner, *columns)


@Prepared
def _rows(turn: int, campaign: int) -> QuerySet[Any, Any]:
    """Select all of it in one statement, since every turn that is filed pays for it."""
    theirs = Q(character__in=Part.objects.filter(turn=turn).values("character"))
    changes = Change.objects.filter(theirs).exclude(kind__in=_NOT_REPLAYED)
    questions = Question.objects.filter(theirs, settled_at=None)
    events = untold_news(campaign, Part.objects.filter(turn=turn).values("character"))
    clocks = Clock.objects.filter(theirs)
    rolled = (Left("referees_account", LONGEST_ROLLED), F("summary"))
    return _as_rows(changes, "change", "character", *map(F, ("kind", "name", "by", "to"))).union(
        _as_rows(questions, "question", "character", Left("text", LONGEST_QUESTION + 1)),
        _as_rows(MeetRequest.objects.filter(theirs, settled_at=None), "wish", "character"),
        _as_rows(clocks, "clock", "character", Cast("present__ends", TextField())),
        _as_rows(_threads(turn, campaign), "thread", "campaign", Left("text", LONGEST_THREAD + 1)),
        _as_rows(events.filter(world__in=_worlds(turn)), "event", "campaign"),
        _as_rows(_rolled_lately(turn), "rolled", "character", *rolled),
        all=True,
    )


def _listed(items: list[str], most: int) -> list[str]:
    return items if len(items) <= most else [*items[:most], MORE]


def _rolled_line(account: str, *, is_told: bool) -> str:
    """Return a result and its secret. What was told stands in quotation marks, so an answer may repeat it."""
    result, _, rest = account.partition(FOR_YOU_ALONE)
    result, secret = shortened(" ".join(result.split()), LONGEST_THREAD), rest.partition("\n")[0]
    return ("“" + result.replace("“", "‘").replace("”", "’") + "”" if is_told else result) + secret


def _not_in_threads(rolled: list[str], threads: list[str]) -> list[str]:
    """Leave out the results whose secrets end a plot thread, as a kept patron's does."""
    return [
        line for line in rolled if not any(one.endswith(line.partition("” ")[2] or line) for one in threads)
    ]


def event_words(news: News) -> str:
    """Return an event's words as a mail to a referee has them."""
    return shortened(" ".join(news.text.split()), LONGEST_THREAD)


def _event_line(happenings: list[Happening]) -> str:
    news = happenings[0].news
    dated = "" if news.date is None else f", and set for {describe_moment(news)}"
    return f"{capfirst(verdicts(happenings))}{dated}. {event_words(news)}"


def event_lines(spans: Sequence[Span]) -> list[str]:
    """Return a line for each untold event where these spans end, with whether it has happened."""
    return _listed([_event_line(each) for each in happenings_at(spans, MOST_THREADS + 1)], MOST_THREADS)


def at_hand(turn: Turn, cast: list[Character]) -> AtHand:
    changes: dict[int, list[Change]] = {one.pk: [] for one in cast}
    names = {one.pk: one.name for one in cast}
    questions, threads, wishes, clocks = [], [], [], {}
    rolled, has_events = [], False
    for what, pk, owner, text, name, by, to in sorted(_rows(turn.pk, turn.campaign_id)):
        if what == "change":
            changes[owner].append(Change(kind=text, name=name, by=by, to=to))
        elif what == "question":
            questions.append(f"{names[owner]}’s player asks: {shortened(text, LONGEST_QUESTION)}")
        elif what == "clock":
            clocks[owner] = int(text)
        elif what == "thread":
            threads.append(shortened(text, LONGEST_THREAD))
        elif what == "rolled":
            rolled.append(_rolled_line(text, is_told=bool(name)))
        elif what == "event":
            has_events = True
        elif what == "wish":
            wishes.append(pk)
    requests = MeetRequest.objects.filter(pk__in=wishes).select_related("character") if wishes else []
    wished = [f"{one.character} asks to meet “{one.name}”." for one in still_open(list(requests))]
    asked = _listed(wished[::-1], MOST_QUESTIONS) + _listed(questions[::-1], MOST_QUESTIONS)
    sheets = {one: replay(changes[one.pk]).sheet for one in cast}
    due = _deadlines(sheets, clocks)
    # Two lists come first, since `intake/quoting.py` lets an answer repeat what follows a player's question.
    lists = [
        (DEADLINES, due[None]),
        (BEHIND, _not_in_threads(rolled[::-1], threads[-MOST_THREADS:])[:MOST_ROLLED]),
        (ASKED, asked),
        (EVENTS, event_lines(presents(cast)) if has_events else []),
        (THREADS, _listed(threads[::-1], MOST_THREADS)),
    ]
    return AtHand(
        [(heading, items) for heading, items in lists if items],
        {one: _health_and_cash(sheets[one]) + [("Due", words) for words in due[one]] for one in cast},
    )


def _deadlines(sheets: dict[Character, Sheet], clocks: dict[int, int]) -> dict[Character | None, list[str]]:
    """Return the deadlines in words: the shared ones by character, and the private ones under None."""
    lines: dict[Character | None, list[str]] = {one: [] for one in (None, *sheets)}
    for one, sheet in sheets.items():
        whose = f"{one} · " if len(sheets) > 1 else ""
        for deadline in sheet.deadlines:
            words = standing(deadline, clocks[one.pk], one.start_date)
            lines[one if deadline.is_shared else None].append(words if deadline.is_shared else whose + words)
    return {one: _listed(its, MOST_IN_A_MAIL * (1 if one else len(sheets))) for one, its in lines.items()}


def _health_and_cash(sheet: Sheet) -> list[tuple[str, str]]:
    return [row for row in status_rows(sheet) if row[0] in ("Health", "Cash")]
