"""What players have sent besides their turn: questions, wishes to meet, and letters."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import BooleanField, Case, F, Q, TextField, Value, When
from django.db.models.expressions import RawSQL

from campaign.maps.atlases import atlas_of
from characters.actions import character_meant
from characters.models import Character
from mailturns.meet_requests import still_open
from mailturns.models import MeetRequest, Message, Question, Submission, Turn
from timelines.accounts import describe_verdict
from timelines.checker import all_presents
from timelines.models import Letter, Span
from timelines.outlook import Outlook
from timelines.verdicts import judge_meeting
from traveller.calendar import WEEK
from traveller.places import same_world
from traveller.space.transit import transit

# Whether a part may have any matters. Most have none, and Django is slow to build the query that loads them.
HAS_MATTERS = RawSQL(
    """
    EXISTS (
        SELECT 1 FROM mailturns_turn own WHERE own.id = mailturns_part.turn_id AND (
            EXISTS (SELECT 1 FROM mailturns_question asked
                WHERE asked.character_id = mailturns_part.character_id
                AND (asked.settled_at IS NULL OR asked.settled_at >= own.opened_at))
            OR EXISTS (SELECT 1 FROM mailturns_meetrequest wish
                WHERE wish.character_id = mailturns_part.character_id AND wish.settled_at IS NULL)
            OR EXISTS (SELECT 1 FROM timelines_letter letter
                JOIN timelines_span sent ON sent.id = letter.sent_id
                WHERE letter.campaign_id = own.campaign_id AND letter.transit IS NULL AND NOT letter.set_aside
                AND sent.character_id = mailturns_part.character_id)
            OR EXISTS (SELECT 1 FROM mailturns_message_characters reader
                JOIN mailturns_message note ON note.id = reader.message_id
                WHERE reader.character_id = mailturns_part.character_id AND note.sent_at >= own.opened_at)
        )
    )
    """,
    (),
    output_field=BooleanField(),
)
_NOTHING = Value("", TextField())
# Each of these queries selects the first fields of a `Matter`.
_QUESTIONS = Question.objects.order_by().values_list(
    Value("question"), "pk", "character", "asked_at", "text", _NOTHING, "answer"
)
_WISHES = MeetRequest.objects.filter(settled_at=None).values_list(
    Value("request"), "pk", "character", "asked_at", _NOTHING, "name", Value("")
)
_LETTERS = Letter.objects.filter(transit=None, set_aside=False).values_list(
    Value("letter"), "pk", "sent__character", "written_at", "text", "addressed_to", F("sent__world")
)
_MESSAGES = (
    Message.objects.filter(is_announcement=False)
    .order_by()
    .values_list(
        Case(When(is_talk=True, then=Value("talk")), default=Value("holding")),
        "pk",
        "characters",
        "sent_at",
        "text",
        _NOTHING,
        Value(""),
    )
)


@dataclass
class Matter:
    """A question, wish or letter, or a referee's message. `kind` is also the name of its own page."""

    kind: str
    pk: int
    character: Character
    at: datetime
    text: str
    name: str
    """Whom a wish or a letter is for, as the player typed it."""
    detail: str
    """A question's answer, or the key of the world from which a letter was sent."""

    others: list[tuple[int, str]] | None = None
    meant: Character | None = None
    verdict: str = ""
    may_meet: bool = False
    transit: int | None = None
    talk: Submission | None = None
    """The mail of this turn that a question was made from."""

    @property
    def waits_as(self) -> str:
        """What to call it while the referee has still to deal with it, and otherwise ""."""
        if self.kind == "question":
            return "" if self.detail else "Table talk" if self.talk else "A question"
        return {"request": "A wish to meet", "letter": "A letter"}.get(self.kind, "")


def _load(turn: Turn) -> list[Matter]:
    """Load those that wait, and the answers and messages that this turn has had, oldest first."""
    cast = {one.pk: one for one in turn.characters}
    answered = Q(settled_at__gte=turn.opened_at) & ~Q(answer="")
    rows: Any = _QUESTIONS.filter(Q(settled_at=None) | answered, character__in=list(cast)).union(
        _WISHES.filter(character__in=list(cast)),
        _LETTERS.filter(campaign=turn.campaign_id, sent__character__in=list(cast)),
        _MESSAGES.filter(characters__in=list(cast), sent_at__gte=turn.opened_at),
        all=True,
    )
    # A holding reply to a scene has a row for each member.
    found = {(kind, pk): Matter(kind, pk, cast[who], *rest) for kind, pk, who, *rest in rows}
    wishes = [
        MeetRequest(pk=one.pk, character=one.character, name=one.name, asked_at=one.at)
        for one in found.values()
        if one.kind == "request"
    ]
    waiting = {wish.pk for wish in still_open(wishes)}
    shown = (one for one in found.values() if one.kind != "request" or one.pk in waiting)
    return sorted(shown, key=lambda one: (one.at, one.kind != "question", one.kind != "request", one.pk))


def _likely_transit(letter: Matter, reader: Span) -> int:
    """Return the time by the map. Off the map, it is none on one world, and otherwise that of one jump."""
    campaign = letter.character.campaign
    if way := transit(atlas_of(campaign), letter.detail, reader.world, campaign.mail_jump):
        return way.seconds
    return 0 if same_world(letter.detail, reader.world) else WEEK


def _suggest(matter: Matter, everyone: list[Span], outlook: Outlook) -> None:
    """Fill in whom a wish or letter probably means, and whether they can meet or how long it takes."""
    others = {now.character: now for now in everyone if now.character_id != matter.character.pk}
    matter.others = [(one.pk, one.name) for one in others]
    matter.meant = character_meant(matter.name, others)
    if not matter.meant:
        return
    own, theirs = matter.character.clock.present, others[matter.meant]
    if matter.kind == "request":
        verdict = judge_meeting(outlook.network, own.presence, theirs.presence)
        matter.verdict, matter.may_meet = describe_verdict(verdict, own, theirs), verdict.ok
    elif (matter.detail and theirs.world) or not atlas_of(matter.character.campaign):
        # Otherwise it is left blank, and the letter's form goes by the world where they last were.
        matter.transit = _likely_transit(matter, theirs)


def matters_of(turn: Turn, outlook: Outlook, talk: list[Submission]) -> list[Matter]:
    if not any(getattr(part, "has_matters", True) for part in turn.parts.all()):
        return []
    matters, by_question = _load(turn), {one.question_id: one for one in talk}
    for matter in matters:
        if matter.kind == "question":
            matter.talk = by_question.get(matter.pk)
    if addressed := [one for one in matters if one.kind in ("request", "letter")]:
        everyone = all_presents(turn.campaign_id)
        for matter in addressed:
            _suggest(matter, everyone, outlook)
    return matters
