"""What a player may take back before the referee has acted on it.

Nothing that the player is told depends on whether a name that they typed is a character's.
"""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Max, Q
from django.utils import timezone

from campaign.models import Person
from characters.actions import lock_as_player
from characters.models import Character
from mailturns.actions.meetings import drop_plan
from mailturns.actions.turns import open_part, withdraw_submissions
from mailturns.meet_requests import names_wished_for
from mailturns.models import Reply
from mailturns.outbox import to_referees
from timelines.actions.plans import open_offers
from timelines.models import History, Letter, Wish
from traveller.errors import Refusal
from traveller.names import name_key


@dataclass(frozen=True)
class TakenBack:
    mails: int
    questions: int
    # Each by the name that the player typed.
    meetings: list[str]
    letters: list[str]
    letters_gone: list[str]
    """Letters that the referee has dealt with, which cannot be taken back."""


@transaction.atomic
def take_back_turn(character: Character, *, by: Person) -> TakenBack:
    """Withdraw the open turn's mails and their questions, and each letter and `/meet` of that turn."""
    lock_as_player(character, by)
    standing = open_part(character).standing()
    # A command bears the time at which its mail arrived. A mail that crossed the last reply is older than it.
    arrivals = list(standing.exclude(mail=None).values_list("received_at", flat=True))
    replies = Reply.objects.filter(turn__parts__character=character, withdrawn_at=None)
    since = replies.aggregate(last=Max("sent_at"))["last"] or character.created_at

    written = Letter.objects.filter(_of_turn("written_at", arrivals, since), sent__character=character)
    waiting = written.filter(transit=None, set_aside=False)
    gone = [letter.addressed_to for letter in written.exclude(pk__in=waiting).exclude(addressed_to="")]
    letters = [letter.addressed_to for letter in waiting]
    if letters:
        waiting.delete()
        History.advance(character.campaign_id)
    asked = character.meet_requests.filter(_of_turn("asked_at", arrivals, since))
    meetings = _end_wishes(character, {name_key(request.name) for request in asked})
    questions = character.questions.filter(asked_at__in=arrivals, settled_at=None)
    count = questions.count()
    questions.delete()

    has_others = letters or gone or meetings
    mails = withdraw_submissions(character, by=by) if standing.exists() or not has_others else 0
    _tell_referees(character, letters=letters, meetings=meetings, questions=count)
    return TakenBack(mails, count, meetings, letters, gone)


@transaction.atomic
def take_back_meeting(character: Character, name: str = "", *, by: Person) -> list[str]:
    """End the player's wish to meet this name or, with none, all their wishes. Return the names."""
    lock_as_player(character, by)
    asked = [name] if name else character.meet_requests.values_list("name", flat=True)
    if not (names := _end_wishes(character, set(map(name_key, asked)))):
        raise Refusal("No such wish of yours is open. /status lists those that are.")
    _tell_referees(character, letters=[], meetings=names, questions=0)
    return names


def _of_turn(field: str, arrivals: list[datetime], since: datetime) -> Q:
    return Q(**{f"{field}__in": arrivals}) | Q(**{f"{field}__gte": since})


def _end_wishes(character: Character, keys: set[str]) -> list[str]:
    """End the wishes to meet these names, whether they await the referee or the other player."""
    names = {name for name in names_wished_for(character) if name_key(name) in keys}
    character.meet_requests.filter(settled_at=None, name__in=names).update(settled_at=timezone.now())
    for wish in open_offers(character).filter(is_own=True):
        if name_key(wish.known_as) in keys:
            # Having said no, this player gets no mail about the plan, which would show that there was one.
            wish.answer = Wish.Answer.NO
            wish.save(update_fields=["answer"])
            drop_plan(wish.plan, by=character.campaign.founder)
            names.add(wish.known_as)
    return sorted(names)


def _tell_referees(character: Character, *, letters: list[str], meetings: list[str], questions: int) -> None:
    things = [f"the letter to “{name}”" for name in letters]
    things += [f"the wish to meet “{name}”" for name in meetings]
    things += ["a question"] * questions
    if things:
        news = f"{character}’s player takes back {', '.join(things)}"
        subject = f"{character}’s player takes something back"
        to_referees.notice(character.campaign, subject, [f"{news}. There is nothing more to decide."])
