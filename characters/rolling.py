"""Runs rules with real or random dice, and logs their rolls."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from uuid import UUID, uuid4

from django.db.models import QuerySet

from campaign.models import Campaign
from characters.actions import character_meant
from characters.models import Character, Roll, Working
from traveller.catalogue import procedure_named
from traveller.dice import Dice, GivenDice, parse_faces
from traveller.errors import Refusal
from traveller.figures import counted
from traveller.others import logged_lines
from traveller.procedures import Outcome, Play, Procedure


@dataclass(frozen=True)
class Call:
    """A request to run a rule, with its arguments as typed."""

    rule: Procedure
    arguments: Mapping[str, str]
    faces: str = ""
    """Real dice, if the referee rolled them."""
    secret: bool = False
    key: UUID = field(default_factory=uuid4)
    whose: str = ""
    """The member of a scene whom the line names, as in `/pay Ana: Bo Cr500`."""

    def member_meant(self, cast: list[Character]) -> Character:
        """Return whom `whose` names, or refuse."""
        if not (found := character_meant(self.whose, cast)):
            raise Refusal(f"“{self.whose}”, before the colon, is not a character in this turn.")
        return found


def dice_for(faces: str = "") -> Dice:
    """Return dice that show the typed faces or, if there are none, roll with the secure generator."""
    if faces.strip():
        return GivenDice(parse_faces(faces))
    return Dice(lambda sides: secrets.randbelow(sides) + 1)


def work_out(call: Call, play: Play) -> Outcome:
    """Run the rule. The caller must `log` the outcome before anyone sees it."""
    dice = dice_for(call.faces)
    outcome = call.rule.run(replace(play, dice=dice, used={}), call.arguments)
    if isinstance(dice, GivenDice) and dice.unused:
        raise Refusal(f"Too many dice were given: {counted(len(dice.unused), 'face')} had no use.")
    return outcome


def with_dice_of(working: Working, arguments: Mapping[str, str], play: Play) -> Outcome:
    """Run a logged rule again with these arguments and the faces that it rolled before."""
    dice = GivenDice([face for roll in working.rolls.all() for face in roll.faces])
    return procedure_named(working.rule).run(replace(play, dice=dice, used={}), arguments)


def work_out_again(working: Working, play: Play) -> Outcome:
    """Return a logged rule's outcome for another draft. Refuse if its rolls would now differ."""
    try:
        outcome = with_dice_of(working, working.arguments, play)
    except Refusal as refusal:
        raise Refusal(f"“{working.title}” was rolled already, and no longer fits. {refusal}") from None
    if not _has_same_rolls(outcome, working):
        raise Refusal(f"“{working.title}” was rolled already, and the sheet or the place has changed since.")
    return outcome


def _has_same_rolls(outcome: Outcome, working: Working) -> bool:
    if working.summary or working.secret:
        return list(map(str, outcome.rolls)) == list(map(str, working.rolls.all()))
    # A result with no summary may be from release 0.1.0, which worded some rolls' purposes differently.
    return [roll.working for roll in outcome.rolls] == [roll.shown for roll in working.rolls.all()]


def log(
    call: Call,
    outcome: Outcome,
    campaign: Campaign,
    *,
    character: Character | None = None,
    turn: int = 0,
    by_player: bool = False,
) -> Working:
    """Store one run of a rule, with its rolls."""
    working = Working.objects.create(
        campaign=campaign,
        character=character,
        turn=turn,
        key=call.key,
        rule=call.rule.name,
        arguments={name: text for name, text in call.arguments.items() if text},
        by_player=by_player,
        real_dice=bool(call.faces.strip()),
        secret=call.secret,
        players_account="" if call.secret else outcome.player,
        referees_account=outcome.referee,
        summary="" if call.secret or not outcome.player else outcome.summary,
        effects=logged_lines(outcome.effects, outcome.for_others),
        steps=[[step.rule, dict(step.arguments)] for step in outcome.then],
    )
    Roll.objects.bulk_create(
        Roll(
            working=working,
            purpose=roll.purpose,
            notation=roll.notation,
            faces=roll.faces,
            dropped=roll.dropped,
            total=roll.total,
            secret=roll.secret or call.secret,
        )
        for roll in outcome.rolls
    )
    return working


def all_rolls(character: Character) -> QuerySet[Roll]:
    return Roll.objects.filter(working__character=character).select_related("working")


def open_rolls(character: Character) -> QuerySet[Roll]:
    """Return the rolls that a player may see. Never show their ids, whose gaps betray secret rolls."""
    return all_rolls(character).filter(secret=False)


def provenance(working: Working) -> str:
    """Say when and by whom a rule was run, as in `Turn 3, by the referee with real dice`."""
    when = f"Turn {working.turn}" if working.turn else "Before play"
    who = "the player" if working.by_player else "the referee"
    return f"{when}, by {who} with real dice" if working.real_dice else f"{when}, by {who}"
