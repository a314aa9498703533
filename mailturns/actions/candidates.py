"""Characters rolled or built for an application. Either side may roll several."""

import re
from dataclasses import replace
from uuid import uuid4

from django.db import transaction

from campaign.access import lock, lock_as_referee
from campaign.models import Person
from characters.models import Working
from characters.rolling import Call, dice_for, log, work_out
from characters.tables import own_tables
from mailturns.models import Application, Candidate
from mailturns.outbox import to_applicants
from traveller.errors import Refusal
from traveller.procedures import Play
from traveller.rule_sets import check_is_on

CREATION = ("classic-character", "fast-character", "gurps-character")
MOST_AT_ONCE = 5
MOST_BY_APPLICANT = 30
State = Candidate.State


def lock_open(application: Application, by: Person | None) -> None:
    """Lock the campaign, and refuse unless the application is open. `by` is None for the applicant."""
    if by is None:
        lock(application.campaign)
    else:
        lock_as_referee(application.campaign, by)
    application.refresh_from_db()
    if application.state != Application.State.OPEN:
        raise Refusal(f"This application has been {application.state} already.")


@transaction.atomic
def roll_candidates(
    application: Application, call: Call, count: int = 1, *, by: Person | None
) -> list[Candidate]:
    lock_open(application, by)
    if Working.objects.filter(key=call.key).exists():
        return []
    if call.rule.name not in CREATION or not 1 <= count <= MOST_AT_ONCE:
        raise Refusal(f"From 1 to {MOST_AT_ONCE} characters can be made at once.")
    check_is_on(call.rule, application.campaign.rule_sets_off)
    own = application.candidates.filter(working__by_player=True)
    if by is None and own.count() + count > MOST_BY_APPLICANT:
        raise Refusal(f"An applicant may make {MOST_BY_APPLICANT} characters. The referee can make more.")
    play = Play(
        dice_for(), name=application.name or "The character", replaced=own_tables(application.campaign)
    )
    made = []
    for key in [call.key, *(uuid4() for _ in range(count - 1))]:
        outcome = work_out(call, play)
        working = log(replace(call, key=key), outcome, application.campaign, by_player=by is None)
        made.append(application.candidates.create(working=working, state=State.KEPT_BACK))
        if by is None:
            _show(made[-1])
    return made


def _show(candidate: Candidate) -> None:
    candidate.state = State.SHOWN
    candidate.number = candidate.application.candidates.exclude(number=None).count() + 1
    candidate.save()


def applicants_choice(candidates: list[Candidate]) -> Candidate | None:
    """Return the applicant's pick or, with none, the only character of theirs that is not turned down."""
    picked = [one for one in candidates if one.state == State.PICKED]
    usable = picked or [one for one in candidates if one.may_be_approved]
    return usable[0] if len(usable) == 1 else None


@transaction.atomic
def offer_candidate(candidate: Candidate, *, by: Person) -> None:
    application = candidate.application
    lock_open(application, by)
    candidate.refresh_from_db()
    if candidate.state == State.KEPT_BACK:
        _show(candidate)
        application.waiting_since = None
        application.save(update_fields=["waiting_since"])
        words = (
            f"The referee has made a character for you. To take them, reply with “/pick {candidate.number}”. "
            f"To turn them down, reply with “/decline {candidate.number}”, and say what you would prefer."
        )
        to_applicants.write(application, [words], candidates=[candidate])


@transaction.atomic
def answer_candidate(application: Application, typed: str, *, pick: bool) -> Candidate:
    """Record the applicant's yes or no to the numbered character, or else to the only one on offer."""
    lock_open(application, None)
    seen = application.candidates.exclude(state=State.KEPT_BACK)
    number = "".join(re.findall(r"\d+", typed)[:1])
    meant = [one for one in seen if (str(one.number) == number if number else one.state == State.SHOWN)]
    if len(meant) != 1:
        numbers = ", ".join(str(one.number) for one in seen)
        raise Refusal(
            f"Give the number of a character: {numbers}." if numbers else "No character is on offer."
        )
    if pick:
        seen.filter(state=State.PICKED).update(state=State.SHOWN)
    seen.filter(pk=meant[0].pk).update(state=State.PICKED if pick else State.DECLINED)
    return meant[0]
