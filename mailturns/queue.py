"""The referee's queue: whose move it is in each open turn, and what awaits a decision."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Case, Exists, F, OuterRef, Prefetch, Q, QuerySet, Value, When
from django.utils import timezone

from campaign.models import Campaign
from characters.models import Character
from mailturns.joining import applicants
from mailturns.meet_requests import open_requests
from mailturns.models import Application, Draft, IncomingMail, MeetRequest, Part, Question, Submission, Turn
from timelines.models import Letter

_LONGEST_WAIT = F("waiting_since").asc(nulls_last=True), "opened_at", "id"
_LEAVING = Draft.objects.filter(send_at__isnull=False).order_by().values("turn")
_IN_PLAY = Part.objects.filter(turn=OuterRef("pk"), is_open=True, character__state=Character.State.ACTIVE)
_WITH_A_PLAYER = _IN_PLAY.filter(character__player__isnull=False)
_QUESTIONS = Question.objects.filter(settled_at=None).select_related("character", "submission__part")
_LETTERS = (
    Letter.objects.filter(transit=None, set_aside=False).prefetch_related("sent__character").order_by("id")
)
_OPEN_PART = Part.objects.filter(character=OuterRef("pk"), is_open=True)


def open_turns(campaign: Campaign) -> QuerySet[Turn]:
    """Return the open turns: first those that await the referee, by longest wait, and then the rest."""
    parts = Part.objects.select_related("character__clock__present", "character__player", "character__seat")
    submissions = Submission.objects.filter(withdrawn_at=None).defer("cut")
    return (
        campaign.turns.filter(is_open=True)
        .order_by(*_LONGEST_WAIT)
        .prefetch_related(Prefetch("parts", parts), Prefetch("parts__submissions", submissions))
    )


def _whose_move(now: datetime) -> Case:
    """Label a turn "leaving", "idle", "snoozed", "mine" (the referee's move) or "theirs"."""
    return Case(
        When(pk__in=_LEAVING, then=Value("leaving")),
        When(~Exists(_IN_PLAY), then=Value("idle")),
        When(waiting_since__isnull=False, snoozed_until__gt=now, then=Value("snoozed")),
        When(waiting_since__isnull=False, then=Value("mine")),
        When(Exists(_WITH_A_PLAYER), then=Value("theirs")),
        default=Value("idle"),
    )


def unanswered(turns: QuerySet[Turn]) -> QuerySet[Turn]:
    """Keep the turns that the referee owes a reply, even if snoozed or with a reply on its way."""
    waiting = turns.filter(is_open=True, waiting_since__isnull=False)
    return waiting.alias(move=_whose_move(timezone.now())).exclude(move="idle")


def awaiting_referee(campaign: Campaign) -> QuerySet[Turn]:
    return open_turns(campaign).alias(move=_whose_move(timezone.now())).filter(move="mine")


def without_a_turn(campaign: Campaign) -> QuerySet[Character]:
    """Return the characters with no open turn, as after importing a chronicle."""
    return campaign.characters.filter(~Exists(_OPEN_PART))


def turns_by_move(campaign: Campaign) -> dict[str, list[int]]:
    """Return the ids of all open turns, grouped by whose move it is, with the longest wait first."""
    turns: dict[str, list[int]] = {move: [] for move in ("leaving", "mine", "snoozed", "theirs", "idle")}
    waiting = Turn.objects.filter(campaign=campaign, is_open=True).order_by(*_LONGEST_WAIT)
    for turn, move in waiting.values_list("pk", _whose_move(timezone.now())):
        turns[move].append(turn)
    return turns


def on_its_way(campaign: Campaign) -> Q:
    """The condition that a draft is one of this campaign's, and within its send delay."""
    # Such drafts are few, and the database is not to start from the campaign's turns.
    return Q(Exists(Turn.objects.filter(pk=OuterRef("turn"), campaign=campaign)), send_at__isnull=False)


def submissions_of(turn: Turn) -> list[Submission]:
    """Return a turn's submissions in order of arrival, from what `open_turns` has loaded."""
    loaded = [submission for part in turn.parts.all() for submission in part.submissions.all()]
    return sorted(loaded, key=lambda submission: (submission.received_at, submission.pk))


@dataclass(frozen=True)
class Decisions:
    """All that awaits the referee besides turns."""

    questions: list[Question]
    requests: list[MeetRequest]
    letters: list[Letter]
    held: int
    applications: list[Application]

    def __bool__(self) -> bool:
        return bool(self.questions or self.requests or self.letters or self.held or self.applications)


def count_held(campaign: Campaign) -> int:
    states = IncomingMail.State.HELD, IncomingMail.State.PARKED
    return IncomingMail.objects.filter(campaign=campaign, state__in=states).count()


def decisions(campaign: Campaign, *, held: int | None = None) -> Decisions:
    """Load what awaits the referee besides turns. Give the count of `held` mail if it is known."""
    return Decisions(
        questions=list(_QUESTIONS.filter(character__campaign=campaign)),
        requests=open_requests(campaign.pk),
        letters=list(_LETTERS.filter(campaign=campaign)),
        held=count_held(campaign) if held is None else held,
        applications=[one for one in applicants(campaign).with_a_place if one.waiting_since],
    )
