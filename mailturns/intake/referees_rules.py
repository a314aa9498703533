"""Runs the rules in a referee's mail, and sorts its changes to sheets by character."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from uuid import UUID

from django.db import transaction

from campaign.models import Person
from characters.actions import character_meant
from characters.models import Character, Working
from characters.rolling import Call
from mailturns.actions.drafts import rewrite_draft
from mailturns.actions.rules import (
    account_for_draft,
    keep_result,
    outcome_again,
    referees_workings,
    roll_inline,
    run_rule,
    settle_requests,
    with_aside,
    with_changes,
    with_outcome,
    with_prices_seen,
)
from mailturns.actions.turns import open_part
from mailturns.commands.referees import Answer
from mailturns.models import Draft, IncomingMail, RuleRequest
from mailturns.rules.course import go_on
from mailturns.rules.events import event_from_here
from mailturns.rules.npcs import name_meant
from mailturns.rules.plays import play_for
from mailturns.writing import Writing
from traveller.catalogue import procedures
from traveller.durations import parse_duration
from traveller.effects import KINDS
from traveller.errors import Refusal
from traveller.labels import for_a_mail, how_to_type
from traveller.names import name_key
from traveller.others import line_for
from traveller.procedures import Outcome
from traveller.rules.ships.upkeep import upkeep
from traveller.wording import paragraphs

TABLES = ("table", "rumour", "encounter", "reaction")
FOR_THE_WHOLE_SCENE = (*TABLES, "roll", "npc-sheet", "psionic-reaction")
"""Rules that use no character's sheet, so that a scene's mail need not say whose they are."""
PRIVATE = ("Deadlines", "Psionics", "gurps-discover-talent", "gurps-institute")
"""Groups and rules whose results a scene's mail tells only to the player of the one who acts."""


def whose_change(line: str, cast: list[Character]) -> tuple[Character | None, str]:
    """Split `Ana: life -3` into the character, if it names one, and the change.

    An NPC's change, `Hale: life -3`, goes among the first character's as `for Hale: life -3`.
    """
    name, _, rest = line.partition(":")
    character = next((one for one in cast if name_key(one.name) == name_key(name)), None)
    if rest.strip() and not character and name_key(name) not in KINDS:
        npcs = cast[0].campaign.npcs.values_list("name", flat=True)
        if npc := name_meant(name.removeprefix("for "), npcs):
            return cast[0], line_for(npc, rest.strip())
        character = character_meant(name, cast)
    return character, rest.strip() if character else line


def changes_by_character(answer: Answer, cast: list[Character]) -> tuple[dict[int, str], list[str]]:
    """Return each character's changes, and warnings about unclear lines.

    In a scene each change begins with a name, as in `/change Ana: life -3`.
    """
    changes, doubts = defaultdict(list), []
    for line in answer.changes:
        character, change = whose_change(line, cast)
        changes[(character or cast[0]).pk].append(change)
        if len(cast) > 1 and not character:
            doubts.append(f"In a scene, a change says whose it is: “/change {cast[0]}: {line[:40]}”.")
    return {pk: "\n".join(lines) for pk, lines in changes.items()}, doubts


def _with_event(writing: Writing, character: Character, typed: str) -> Writing:
    line = event_from_here(typed, character, writing)
    return replace(writing, events=f"{writing.events}\n{line}".strip())


def events_set(answer: Answer, character: Character) -> tuple[str, list[str]]:
    """Return the answer's events as a draft's lines, before any rule has taken time, and any doubts."""
    writing, doubts = Writing(), []
    for step in answer.steps if answer.events else ():
        if isinstance(step, Call):
            continue
        if step.name == "time":
            writing = replace(writing, time=step.argument)
        elif step.name == "at":
            writing = replace(writing, place=step.argument)
        elif step.name == "event":
            try:
                writing = _with_event(writing, character, step.argument)
            except Refusal as refusal:
                writing = replace(writing, events=f"{writing.events}\n{step.argument}".strip())
                # Once the rules have run, it may be somewhere else.
                doubts += [] if answer.calls else [f"/event could not be read. {refusal}"]
    return writing.events, doubts


def leave_as_forms(answer: Answer, character: Character, draft: Draft | None = None) -> None:
    """Save the answer's rules as filled-in forms, without rolling them. This is for a mail in doubt."""
    for call in answer.calls:
        named = character_meant(call.whose, draft.turn.characters) if call.whose and draft else None
        forms = (named or character).rule_requests
        if not any(_fits(call, one) for one in forms.filter(submission=None)):
            forms.create(rule=call.rule.name, arguments=dict(call.arguments), secret=call.secret, draft=draft)


def only_looks_up(answer: Answer) -> bool:
    """Whether the mail is look-ups and nothing else, and so is a question and no reply."""
    are_lookups = all(
        isinstance(step, Call) and (step.rule.is_lookup or step.rule.is_view) for step in answer.steps
    )
    return bool(answer.steps) and are_lookups and not (answer.prose_with([]) or answer.news or answer.doubts)


def look_up(call: Call, character: Character, *, by: Person) -> str:
    """Run a look-up, and return the referee's account of it, or why there is none."""
    try:
        if call.whose:
            character = call.member_meant(open_part(character).turn.characters)
        working, outcome = run_rule(character, call, with_prices_seen(Writing(), character, call), by=by)
    except Refusal as refusal:
        return f"/{call.rule.name} could not be looked up. {for_a_mail(call.rule, str(refusal))}"
    if working.steps:  # a form follows from a result in a draft, and this is in none
        settle_requests(character, character.rule_requests.filter(after=working))
    return paragraphs(outcome.referee, *(how_to_type(procedures()[step.rule]) for step in outcome.then))


def _fits(call: Call, other: Working | RuleRequest) -> bool:
    """Whether `other` is of the call's rule, and has every argument that the call gives."""
    given = {name: text.casefold() for name, text in call.arguments.items() if text}
    return other.rule == call.rule.name and all(
        other.arguments.get(k, "").casefold() == given[k] for k in given
    )


def _is_the_same(call: Call, other: Working) -> bool:
    """Whether `other` fits the call and has nothing more, so that an order that is dropped stays dropped."""
    return _fits(call, other) and all(call.arguments.get(name) for name in other.arguments)


def _is_outdated(working: Working, call: Call, writing: Writing) -> bool:
    """Whether an earlier result has no dice or form to keep, and the line now gives something else."""
    if working.rolls.exists() or working.settled_requests.exists():
        return False
    with suppress(Refusal):
        if _is_the_same(call, working):
            return outcome_again(working, writing, to_all=False).referee != working.referees_account
    return True


@dataclass
class MailedRules:
    """Runs one mail's rules into its draft. If one is refused, all are undone, and nobody saw their dice."""

    draft: Draft
    character: Character
    doubts: list[str] = field(default_factory=list)  # reasons not to send the draft yet
    workings: list[Working] = field(default_factory=list)

    @transaction.atomic
    def run(self, answer: Answer) -> list[str]:
        assert self.draft.mail
        writing, accounts = Writing.of(self.draft), list[str]()
        if answer.calls:
            writing, accounts = self._in_order(
                answer, Writing(files=writing.files, sightings=writing.sightings, news=writing.news)
            )
        prose = roll_inline(answer.prose, lambda call: self._work(call, Writing())[0])
        # The story may quote prices that were only looked up.
        writing, as_worked_out = with_prices_seen(writing, self.character), writing
        if self.workings or writing != as_worked_out:
            prose = replace(answer, prose=prose).prose_with(accounts)
            rewrite_draft(self.draft, replace(writing, prose=prose), by=self.draft.author)
            self.draft.mail.workings.set(self.workings)
        if answer.calls and not answer.prose_with([]):
            self.doubts.append("It has rules but no words of yours.")
        return self.doubts

    @cached_property
    def _cast(self) -> list[Character]:
        return self.draft.turn.characters

    def _in_order(self, answer: Answer, writing: Writing) -> tuple[Writing, list[str]]:
        """Apply the steps, each on top of the last. Upkeep comes last, to see all the time that passed."""
        accounts: dict[UUID, str] = {}
        for step in sorted(answer.steps, key=lambda step: isinstance(step, Call) and step.rule is upkeep):
            if isinstance(step, Call):
                as_member = replace(self, character=self._who_acts(step))
                writing, accounts[step.key] = as_member._with_call(step, writing)
            elif step.name == "change":
                member, change = whose_change(step.argument, self._cast)
                writing = with_changes(writing, member or self.character, change)
            elif step.name == "event":
                writing = _with_event(writing, self._cast[0], step.argument)
            elif step.name == "time":
                writing = go_on(replace(writing, time=writing.time or "0"), parse_duration(step.argument))
            else:
                writing = replace(writing, place=step.argument)
        return writing, [accounts[call.key] for call in answer.calls]

    def _who_acts(self, call: Call) -> Character:
        """Return whom the line names. In a scene it must name someone, if the rule uses a sheet."""
        if call.whose:
            return call.member_meant(self._cast)
        if len(self._cast) > 1 and not call.rule.is_lookup and call.rule.name not in FOR_THE_WHOLE_SCENE:
            words = "" if call.rule.reads_words else next(iter(call.arguments.values()), "")
            example = f"/{call.rule.name} {self._cast[0]}: {words[:40] or '…'}"
            raise Refusal(f"In a scene, a rule or a check says whose it is: “{example}”.")
        return self.character

    def _with_call(self, call: Call, writing: Writing) -> tuple[Writing, str]:
        """Run the rule. Return the writing with its outcome, and the words for its place in the prose."""
        writing = with_prices_seen(
            writing, self.character, call, before=next(self._rolled_before(call), None)
        )
        writing = self._with_view(call, writing)
        working, outcome = self._work(call, writing)
        writing = with_outcome(writing, self.character, outcome)
        if len(self._cast) > 1 and not working.is_shared:
            return with_aside(writing, self.character, _words_of(working)), ""
        return writing, _words_of(working)

    def _with_view(self, call: Call, writing: Writing) -> Writing:
        """Run the view that a rule's totals come from, if it has still to be rolled."""
        with suppress(Refusal):  # the rule itself will say why
            if (view := call.rule.view) and view.trial(play_for(self.character, writing), {}).rolls:
                return with_outcome(writing, self.character, self._work(Call(view, {}), writing)[1])
        return writing

    def _work(self, call: Call, writing: Writing) -> tuple[Working, Outcome]:
        to_all = len(self._cast) > 1 and not _is_private(call)
        earlier = (one for one in self._rolled_before(call) if not _is_outdated(one, call, writing))
        if working := next(earlier, None):
            outcome = outcome_again(working, writing, to_all=to_all and not working.secret)
        else:
            working, outcome = self._roll(call, writing, to_all=to_all)
            self.doubts += _doubts_about(call, outcome)
        self.workings.append(working)
        keep_result(self.draft, working, is_shared=to_all)
        return working, outcome

    def _rolled_before(self, call: Call) -> Iterator[Working]:
        """Yield the same roll from earlier answers to this turn that were not sent."""
        by_mail = IncomingMail.objects.filter(
            campaign=self.character.campaign_id, token__character__in=self.draft.turn.characters
        )
        earlier = referees_workings(self.character).filter(pk__in=by_mail.values("workings"))
        free = (one for one in earlier if one not in self.workings and (one.secret or not call.secret))
        fits = _is_the_same if call.rule.view or call.rule.reads_words else _fits
        return (one for one in free if fits(call, one))

    def _roll(self, call: Call, writing: Writing, *, to_all: bool) -> tuple[Working, Outcome]:
        """Run the rule. A form left by an earlier rule supplies missing arguments; a player's never does."""
        waiting = [one for one in self.character.rule_requests.filter(submission=None) if _fits(call, one)]
        if waiting and waiting[0].after_id:
            call = replace(call, arguments=waiting[0].arguments, secret=call.secret or waiting[0].secret)
        try:
            working, outcome = run_rule(self.character, call, writing, to_all=to_all, by=self.draft.author)
        except Refusal as refusal:
            why = for_a_mail(call.rule, str(refusal))
            raise Refusal(f"/{call.rule.name} could not be worked out. {why}") from None
        settle_requests(self.character, waiting[:1], result=working)
        return working, outcome


def _is_private(call: Call) -> bool:
    return call.secret or call.rule.group in PRIVATE or call.rule.name in PRIVATE


def _words_of(working: Working) -> str:
    """Return what takes a rule's place in the prose. A look-up goes in whole, as does a table's row."""
    return account_for_draft(working, in_full=working.is_lookup or working.rule in (*TABLES, "patron"))


def _doubts_about(call: Call, outcome: Outcome) -> Iterator[str]:
    if outcome.totals:
        yield f"Nothing is settled until you have seen the totals of /{call.rule.name}."
    if outcome.warning and not call.rule.is_view:
        yield f"{outcome.warning} To go on regardless, send the same answer again."
    if outcome.then and not call.rule.is_view:
        steps = " or ".join(dict.fromkeys(f"/{step.rule}" for step in outcome.then))
        yield f"/{call.rule.name} leaves something for you to decide or go on with: {steps}."
    if call.secret and not all(effect.is_secret for effect in outcome.effects):
        yield f"/{call.rule.name} was secret, but the player would see its changes to the sheet."
