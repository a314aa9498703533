"""Running a rule for the referee. Its rolls are logged at once, and all else waits in the draft."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.access import lock_as_referee
from campaign.models import Person
from characters.models import Character, Working
from characters.rolling import Call, log, work_out, work_out_again
from mailturns.actions.drafts import rewrite_draft, rewrite_locked_draft
from mailturns.actions.turns import open_part
from mailturns.models import Draft, Part, RuleRequest, Turn
from mailturns.models.turns import last_answered
from mailturns.rules.course import go_on, read_course
from mailturns.rules.inline_dice import INLINE, inline_call, inline_total
from mailturns.rules.plays import companions_of, play_for
from mailturns.rules.small_print import marked_account
from mailturns.writing import Writing
from timelines.checker import present
from traveller.catalogue import procedures
from traveller.effects import format_effects, parse_effects
from traveller.errors import Refusal
from traveller.others import lines_for, logged_for
from traveller.procedures import Outcome
from traveller.rule_sets import check_is_on
from traveller.rules.ships.market import market
from traveller.rules.ships.stays import stay_here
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
    company = {one.name: one for one in companions_of(character)} if outcome.for_others else {}
    for name, effects in outcome.for_others.items():
        if name in company:
            changed = with_changes(changed, company[name], format_effects(effects))
        else:
            changed = with_changes(changed, character, "\n".join(lines_for(name, effects)))
    return go_on(changed, outcome.seconds, outcome.legs)


def with_prices_seen(
    writing: Writing, character: Character, call: Call | None = None, *, before: Working | None = None
) -> Writing:
    """Add the port's prices as an earlier look in this turn found them, if the writing lacks that look.

    So a second look never rolls again. Nothing is added for a `call` that is not about trade. `before` leaves
    out that result and all later ones.
    """
    if call and call.rule.group != market.group:
        return writing
    looks = referees_workings(character).filter(effects__startswith="market ").order_by("pk")
    results = (parse_effects(it.effects) for it in looks if not before or it.pk < before.pk)
    seen = [line for lines in results if all(it.kind == "market" for it in lines) for line in lines]
    lacking = stay_here(play_for(character, writing)).lacking(seen) if seen else []
    return with_changes(writing, character, format_effects(lacking))


def _heard_by_all(character: Character, outcome: Outcome) -> Outcome:
    """Record the outcome's rumours for the rest of the scene too."""
    if not (heard := tuple(one for one in outcome.effects if one.kind == "heard")):
        return outcome
    others = {one.name: heard for one in companions_of(character)}
    return replace(outcome, for_others={**others, **outcome.for_others})


def outcome_again(working: Working, writing: Writing, *, to_all: bool) -> Outcome:
    """Return a logged rule's outcome at the end of the writing, with no new roll."""
    assert working.character
    outcome = work_out_again(working, play_for(working.character, writing))
    return _heard_by_all(working.character, outcome) if to_all else outcome


@transaction.atomic
def run_rule(
    character: Character, call: Call, writing: Writing, *, to_all: bool = False, by: Person
) -> tuple[Working, Outcome]:
    lock_as_referee(character.campaign, by)
    check_is_on(call.rule, character.campaign.rule_sets_off)
    outcome = work_out(call, play_for(character, writing))
    if to_all:
        outcome = _heard_by_all(character, outcome)
    working = log(call, outcome, character.campaign, character=character, turn=open_part(character).number)
    if view := call.rule if call.rule.is_view else call.rule.view:
        # The form that an earlier look left has been answered, or is about to be left again.
        settle_requests(character, character.rule_requests.filter(after__rule=view.name), result=working)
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


def keep_result(draft: Draft, working: Working, *, words_before: str = "", is_shared: bool = False) -> None:
    """Link a result to the draft. The forms that it left or settled now stand and fall with the draft."""
    draft.workings.add(working)
    working.draft_version, working.words_before = draft.version, words_before
    working.is_shared, working.is_taken_out = is_shared, False
    working.save(update_fields=["draft_version", "words_before", "is_shared", "is_taken_out"])
    if working.steps:
        RuleRequest.stored.filter(after=working).update(follows_result=True)


def account_for_draft(working: Working, *, in_full: bool = False) -> str:
    """Return a result's words for the story: its summary, unless it has none or `in_full` is set."""
    return working.summary if working.summary and not in_full else marked_account(working)


def _open_draft(draft: Draft, character: Character, by: Person) -> Writing:
    lock_as_referee(character.campaign, by)
    try:
        draft.refresh_from_db(from_queryset=Draft.objects.select_related("turn"))
    except Draft.DoesNotExist:
        raise Refusal("That draft has been sent or discarded.") from None
    if character not in draft.turn.characters:
        raise Refusal(f"{character} is no longer in this turn.")
    return Writing.of(draft)


def with_aside(writing: Writing, character: Character, words: str) -> Writing:
    aside = paragraphs(writing.asides.get(character.pk, ""), words)
    return replace(writing, asides=writing.asides | {character.pk: aside}) if aside else writing


def _with_words(draft: Draft, writing: Writing, character: Character, words: str, *, to_all: bool) -> Writing:
    """Add words to the prose or, in a scene and without `to_all`, to the character's aside."""
    if to_all or len(draft.turn.characters) == 1:
        return replace(writing, prose=paragraphs(writing.prose, words))
    return with_aside(writing, character, words)


def _reworded(writing: Writing, character_id: int, old: str, new: str) -> Writing:
    """Replace the last `old` in the character's aside or, if that has none, in the prose."""

    def changed(text: str) -> str:
        before, found, after = text.rpartition(old)
        if not found:
            return text
        if before.endswith("\n") or after.startswith("\n"):
            return paragraphs(before.rstrip(), new, after.lstrip("\n"))
        return before + new + after

    if old not in (aside := writing.asides.get(character_id, "")):
        return replace(writing, prose=changed(writing.prose))
    asides = writing.asides | {character_id: changed(aside)}
    return replace(writing, asides={pk: text for pk, text in asides.items() if text})


def _put_in(
    draft: Draft, before: Writing, working: Working, outcome: Outcome, *, to_all: bool, in_full: bool = False
) -> None:
    """Add an outcome to the draft, after `_open_draft`. In a scene its words are an aside, or `to_all`."""
    character = working.character
    assert character
    words = account_for_draft(working, in_full=in_full)
    writing = _with_words(draft, with_outcome(before, character, outcome), character, words, to_all=to_all)
    for other in draft.turn.characters if outcome.for_others and not to_all else ():
        if other.name in outcome.for_others:
            writing = _with_words(draft, writing, other, words, to_all=False)
    rewrite_locked_draft(draft, writing, character.campaign)
    keep_result(draft, working, words_before=before.words_digest, is_shared=to_all)


@transaction.atomic
def run_into_draft(
    draft: Draft, character: Character, call: Call, *, answering: int = 0, to_all: bool = False, by: Person
) -> bool:
    """Run a rule and add its result to the draft. Return False if this very form was run before.

    A look-up is only logged, and the draft stays as it is. `answering` is the id of the request that filled
    the form in.
    """
    writing = _open_draft(draft, character, by)
    if Working.objects.filter(key=call.key).exists():
        return False
    writing = with_prices_seen(writing, character, call)
    working, outcome = run_rule(character, call, writing, to_all=to_all, by=by)
    answered = list(character.rule_requests.filter(pk=answering, rule=call.rule.name)) if answering else []
    if call.rule.is_lookup:
        settle_requests(character, answered)
        if to_all:
            Working.objects.filter(pk=working.pk).update(is_shared=True)
    else:
        settle_requests(character, answered, result=working)
        _put_in(draft, writing, working, outcome, to_all=to_all)
    return True


@transaction.atomic
def put_back(draft: Draft, working: Working, *, in_full: bool = False, by: Person) -> None:
    """Bring an outcome into a draft that lacks it, with no new roll. A scene is told as it was before.

    With `in_full` it is told by the player's whole account, which replaces its summary if that is there.
    """
    assert working.character
    writing = _open_draft(draft, working.character, by)
    if is_in(writing, working):
        if in_full:
            _tell_in_full(draft, writing, working, by=by)
        return
    if working.is_lookup:
        _put_in(draft, writing, working, Outcome(""), to_all=working.is_shared, in_full=in_full)
        return
    others = writing.workings - {working.pk}
    if RuleRequest.stored.filter(settled_by=working).filter(settled_by__in=others).exists():
        raise Refusal("The draft has another result of the same step, so this one was not put in.")
    if working.pk not in writing.workings and writing.has_words(working.players_account):
        keep_result(draft, working, is_shared=working.is_shared)  # its text was copied in by hand
        return
    outcome = outcome_again(working, writing, to_all=working.is_shared)
    if working.pk in writing.workings and draft.is_timed:
        outcome = replace(outcome, seconds=0, legs=())  # its words were deleted, and its time was not
    _put_in(draft, writing, working, outcome, to_all=working.is_shared, in_full=in_full)


def _tell_in_full(draft: Draft, writing: Writing, working: Working, *, by: Person) -> None:
    assert working.character
    if not working.players_account or writing.has_words(working.players_account):
        return
    account = marked_account(working)
    told = _reworded(writing, working.character.pk, working.summary, account) if working.summary else writing
    if told == writing:
        told = _with_words(draft, writing, working.character, account, to_all=working.is_shared)
    rewrite_draft(draft, told, by=by)


@transaction.atomic
def take_out(draft: Draft, working: Working, *, by: Person) -> None:
    """Keep a result from the player, and remove whichever of its words and changes are as it wrote them.

    Its time stays, since the draft's course may have been built on it.
    """
    assert working.character
    writing = _open_draft(draft, working.character, by)
    if working.pk not in writing.workings or not writing.keeps(working):
        return
    if words := next(filter(writing.has_words, (marked_account(working), working.summary)), ""):
        writing = _reworded(writing, working.character.pk, words, "")
    writing = _without_changes(writing, working.character, working.effects.splitlines())
    for other in draft.turn.characters:
        if theirs := logged_for(other.name, working.effects):
            writing = _without_changes(writing, other, theirs)
            if words and words in writing.asides.get(other.pk, ""):
                writing = _reworded(writing, other.pk, words, "")
    rewrite_draft(draft, writing, by=by)
    working.is_taken_out = True
    working.save(update_fields=["is_taken_out"])


def _without_changes(writing: Writing, character: Character, unwanted: list[str]) -> Writing:
    lines = writing.changes.get(character.pk, "").splitlines()
    for line in unwanted:
        if line in lines:
            lines.remove(line)
    changes = writing.changes | {character.pk: "\n".join(lines)}
    return replace(writing, changes={pk: it for pk, it in changes.items() if it})


def is_in(writing: Writing, working: Working) -> bool:
    """Whether putting the result in would add nothing, or would repeat what is there in an edited form."""
    is_blank = not (working.players_account or working.effects)
    if working.pk in writing.workings:
        return is_blank or writing.keeps(working)
    # Two results may well have the same summary, so only the account shows that this one was copied in.
    return not working.steps and (is_blank or writing.has_words(working.players_account))


def roll_inline(text: str, roll: Callable[[Call], Working]) -> str:
    """Replace each `[[2D+1]]` with its total, so that it is never rolled again."""
    calls = {match.start(): call for match in INLINE.finditer(text) if (call := inline_call(match))}
    if len(calls) > MOST_INLINE:
        raise Refusal(f"A reply may have {MOST_INLINE} rolls in its text.")
    return INLINE.sub(lambda m: inline_total(m, roll(calls[m.start()])) if m.start() in calls else m[0], text)


@transaction.atomic
def roll_in_prose(draft: Draft, *, by: Person) -> None:
    lock_as_referee(draft.turn.campaign, by)
    current = Draft.objects.filter(pk=draft.pk, send_at=None).first()
    if current is None:
        return
    writing, cast = Writing.of(current), current.turn.characters
    workings: list[Working] = []

    def rolled(text: str, character: Character) -> str:
        def roll(call: Call) -> Working:
            workings.append(run_rule(character, call, Writing(), by=by)[0])
            return workings[-1]

        return roll_inline(text, roll)

    prose = rolled(writing.prose, cast[0])
    asides = {one.pk: rolled(writing.asides[one.pk], one) for one in cast if one.pk in writing.asides}
    if (done := replace(writing, prose=prose, asides=writing.asides | asides)) != writing:
        rewrite_draft(draft, done, by=by)
    for working in workings:
        keep_result(draft, working)


def open_requests(turn: Turn) -> QuerySet[RuleRequest]:
    standing = Q(submission=None) | Q(submission__part__turn=turn, submission__withdrawn_at=None)
    found = RuleRequest.objects.filter(standing, character__in=turn.characters)
    return found.select_related("character", "after")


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
