"""Running a rule for the referee. Its rolls are logged at once, and all else waits in the draft."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character, Working
from characters.rolling import Call, log, work_out, work_out_again
from mailturns.actions.drafts import rewrite_draft
from mailturns.actions.turns import open_part
from mailturns.models import Draft, Part, RuleRequest, Turn
from mailturns.models.turns import last_answered
from mailturns.rules.course import go_on, read_course
from mailturns.rules.inline_dice import INLINE, inline_call, inline_result
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from timelines.checker import present
from traveller.catalogue import procedures
from traveller.effects import format_effects
from traveller.errors import Refusal
from traveller.procedures import Outcome
from traveller.wording import paragraphs

MOST_INLINE = 100

_ANSWERED = Part.objects.filter(
    character=OuterRef("character"), number__gte=OuterRef("turn"), span__isnull=False
)
_UNANSWERED = Working.objects.filter(~Exists(_ANSWERED), turn__gt=0, by_player=False)


def referees_workings(character: Character) -> QuerySet[Working]:
    """Return the referee's runs of rules for this character since the last reply that still stands."""
    return referees_workings_for([character])


def referees_workings_for(cast: list[Character]) -> QuerySet[Working]:
    """Return `referees_workings` for several characters, in one query."""
    return _UNANSWERED.filter(character__in=cast)


def with_changes(writing: Writing, character: Character, lines: str) -> Writing:
    changes = "\n".join(filter(None, [writing.changes.get(character.pk), lines]))
    return replace(writing, changes=writing.changes | {character.pk: changes}) if changes else writing


def with_outcome(writing: Writing, character: Character, outcome: Outcome) -> Writing:
    """Add an outcome's time and effects to the writing. The caller decides where its account goes."""
    changed = with_changes(writing, character, format_effects(outcome.effects))
    return go_on(changed, outcome.seconds, outcome.legs)


@transaction.atomic
def run_rule(character: Character, call: Call, writing: Writing, *, by: Person) -> tuple[Working, Outcome]:
    lock_as_referee(character.campaign, by)
    outcome = work_out(call, play_for(character, writing))
    working = log(call, outcome, character.campaign, character=character, turn=open_part(character).number)
    if working.steps:
        place = read_course(character.campaign, writing).place or present(character)
        leave_next_forms(character, working, world=place.world)
    return working, outcome


def leave_next_forms(character: Character, working: Working, *, world: str = "") -> None:
    """Leave a filled-in form for each of the rule's next steps. A local rule's is good only at `world`."""
    for rule, arguments in working.steps:
        character.rule_requests.create(
            rule=rule,
            arguments=arguments,
            after=working,
            secret=working.secret,
            world=world if rule in procedures() and procedures()[rule].is_local else "",
        )


def settle_requests(
    character: Character, answered: Iterable[RuleRequest], *, result: Working | None = None
) -> None:
    """Close these forms and their alternatives, which are the others that the same rule left.

    They stay settled while `result` is in a draft or a reply. With no result they go for good.
    """
    for request in answered:
        forms = character.rule_requests.filter(Q(pk=request.pk) | Q(after=request.after_id or 0))
        if result:
            result.settled_requests.add(*forms)
        else:
            forms.delete()


def keep_result(draft: Draft, working: Working) -> None:
    """Link a result to the draft. The forms that it left or settled now stand and fall with the draft."""
    draft.workings.add(working)
    if working.steps:
        RuleRequest.stored.filter(after=working).update(follows_result=True)


def account_for_draft(working: Working) -> str:
    is_marked = working.real_dice and working.players_account and working.rolls.filter(secret=False).exists()
    return f"{working.players_account} (Real dice.)" if is_marked else working.players_account


def _open_draft(draft: Draft, character: Character, by: Person) -> Writing:
    lock_as_referee(character.campaign, by)
    if not Draft.objects.filter(pk=draft.pk).exists():
        raise Refusal("That draft has been sent or discarded.")
    draft.refresh_from_db()
    if character not in draft.turn.characters:
        raise Refusal(f"{character} is no longer in this turn.")
    return Writing.of(draft)


def _put_in(draft: Draft, working: Working, outcome: Outcome, *, to_all: bool, by: Person) -> None:
    """Add an outcome to the draft. In a scene its account is an aside, unless `to_all` is set."""
    character, account = working.character, account_for_draft(working)
    assert character
    writing = with_outcome(Writing.of(draft), character, outcome)
    if to_all or len(draft.turn.characters) == 1:
        writing = replace(writing, prose=paragraphs(writing.prose, account))
    elif aside := paragraphs(writing.asides.get(character.pk, ""), account):
        writing = replace(writing, asides=writing.asides | {character.pk: aside})
    rewrite_draft(draft, writing, by=by)
    keep_result(draft, working)


@transaction.atomic
def run_into_draft(
    draft: Draft, character: Character, call: Call, *, answering: int = 0, to_all: bool = False, by: Person
) -> bool:
    """Run a rule and add its result to the draft. Return False if this very form was run before.

    `answering` is the id of the request that filled the form in.
    """
    writing = _open_draft(draft, character, by)
    if Working.objects.filter(key=call.key).exists():
        return False
    working, outcome = run_rule(character, call, writing, by=by)
    answered = character.rule_requests.filter(pk=answering, rule=call.rule.name)
    settle_requests(character, answered, result=working)
    _put_in(draft, working, outcome, to_all=to_all, by=by)
    return True


@transaction.atomic
def put_back(draft: Draft, working: Working, *, by: Person) -> None:
    """Bring an outcome into a draft that lacks it, with no new roll."""
    assert working.character
    writing = _open_draft(draft, working.character, by)
    if is_in(writing, working):
        return
    others = writing.workings - {working.pk}
    if RuleRequest.stored.filter(settled_by=working).filter(settled_by__in=others).exists():
        raise Refusal("The draft has another result of the same step, so this one was not put in.")
    if writing.tells(working):
        keep_result(draft, working)  # its text was copied in by hand
        return
    outcome = work_out_again(working, play_for(working.character, writing))
    if working.pk in writing.workings and draft.is_timed:
        outcome = replace(outcome, seconds=0, legs=())  # its words were deleted, and its time was not
    _put_in(draft, working, outcome, to_all=False, by=by)


def is_in(writing: Writing, working: Working) -> bool:
    """Whether putting the result in would add nothing, or would repeat what is there in an edited form."""
    is_blank = not (working.players_account or working.effects)
    if working.pk in writing.workings:
        return is_blank or writing.shows(working)
    return not working.steps and (is_blank or writing.tells(working))


def roll_inline(text: str, roll: Callable[[Call], Working]) -> str:
    """Replace each `[[2D+1]]` with its result, so that it is never rolled again."""
    calls = {match.start(): call for match in INLINE.finditer(text) if (call := inline_call(match))}
    if len(calls) > MOST_INLINE:
        raise Refusal(f"A reply may have {MOST_INLINE} rolls in its text.")
    return INLINE.sub(
        lambda m: inline_result(m, roll(calls[m.start()])) if m.start() in calls else m[0], text
    )


@transaction.atomic
def roll_in_prose(draft: Draft, *, by: Person) -> None:
    lock_as_referee(draft.turn.campaign, by)
    current = Draft.objects.filter(pk=draft.pk, send_at=None).first()
    if current is None:
        return
    writing, cast = Writing.of(current), current.turn.characters

    def rolled(text: str, character: Character) -> str:
        def roll(call: Call) -> Working:
            keep_result(current, working := run_rule(character, call, Writing(), by=by)[0])
            return working

        return roll_inline(text, roll)

    prose = rolled(writing.prose, cast[0])
    asides = {one.pk: rolled(writing.asides[one.pk], one) for one in cast if one.pk in writing.asides}
    if (done := replace(writing, prose=prose, asides=writing.asides | asides)) != writing:
        rewrite_draft(draft, done, by=by)


def open_requests(turn: Turn) -> QuerySet[RuleRequest]:
    standing = Q(submission=None) | Q(submission__part__turn=turn, submission__withdrawn_at=None)
    return RuleRequest.objects.filter(standing, character__in=turn.characters).select_related("character")


@transaction.atomic
def dismiss_request(request: RuleRequest, *, by: Person) -> None:
    lock_as_referee(request.character.campaign, by)
    request.delete()


def workings_behind(turn: Turn) -> QuerySet[Working]:
    """Return the referee's runs of rules for an answered turn, and for withdrawn replies that it replaced."""
    wanted = Q(pk__in=[])
    for part in turn.parts.all():
        answered = last_answered(part.character.parts.filter(number__lt=part.number))
        wanted |= Q(character=part.character, turn__gt=answered, turn__lte=part.number)
    return Working.objects.filter(wanted, by_player=False).select_related("character")
