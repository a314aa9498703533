"""What is asked before changing a character, their sheet, their turn or a note."""

from copy import copy
from typing import Any

from django.db.models import QuerySet

from campaign.models import Note, Person
from characters.models import Character, OwnTable, Roll
from characters.models.sheets import ChangeLine
from desk.confirmations import FOR_GOOD, Confirmation, quoted
from mailturns.actions.mistakes import delete_character
from mailturns.actions.players import set_state
from mailturns.actions.turns import open_part
from mailturns.models import (
    Application,
    Draft,
    RuleRequest,
    Submission,
)
from mailturns.outbox.outcomes import claim_before
from timelines.actions.plans import open_plans
from timelines.models import Letter
from traveller.effects import Effect
from traveller.figures import counted


def changing_state(character: Character, state: str, by: Person) -> Confirmation | None:
    if state in (character.state, Character.State.ACTIVE):
        return None
    lines = [claim_before("Their player is told at once.", lambda: set_state(copy(character), state, by=by))]
    if company := [one.name for one in open_part(character).turn.characters if one != character]:
        lines.append(f"They leave the scene with {', '.join(company)}.")
    if plans := open_plans(character.campaign_id).filter(wishes__character=character).count():
        lines.append(f"Their plans to meet are dropped: {plans} in all.")
    lines.append("You can put them back in play, but that brings back no scene or plan.")
    return Confirmation(f"Mark {character} as {state}?", lines, f"Mark as {state}")


def deleting_character(character: Character, by: Person) -> Confirmation:
    told = claim_before(
        "Their player is told that it was a mistake.", lambda: delete_character(copy(character), by=by)
    )
    counts: dict[tuple[str, str], QuerySet[Any]] = {
        ("entry on their timeline", "entries on their timeline"): character.spans.exclude(number=0),
        ("entry on their sheet", "entries on their sheet"): character.changes.all(),
        ("roll", "rolls"): Roll.objects.filter(working__character=character, working__candidate=None),
        ("turn that was brought in", "turns that were brought in"): character.parts.filter(is_past=True),
        ("submission", "submissions"): Submission.objects.filter(part__character=character),
        ("draft", "drafts"): Draft.objects.filter(turn__parts__character=character, turn__is_open=True),
        ("letter", "letters"): Letter.objects.filter(sent__character=character),
        ("question", "questions"): character.questions.all(),
        ("plan to meet", "plans to meet"): character.wishes.filter(plan__closed_at=None),
    }
    lost = [counted(count, *words) for words, rows in counts.items() if (count := rows.count())]
    lines = [f"Lost with them: {', '.join([*lost, 'their mail and their reply address'])}. Notes stay."]
    if Application.objects.filter(character=character).exists():
        lines.append("Their application is open again.")
    return Confirmation(f"Delete {character}?", [*lines, told, FOR_GOOD], f"Delete {character}")


def mending_line(character: Character, change: ChangeLine, line: Effect | None) -> Confirmation:
    fate = f"is replaced by “{line}”" if line else "is deleted"
    later = "The sheet is then worked out again, so later lines that failed because of it may work again."
    if change.kind in ("ship", "aboard") and not line:
        later += " Its ship’s fuel, cargo and the like then go to the ship that was in use before it."
    consequences = [f"The line {quoted(str(change))} {fate}.", later, FOR_GOOD]
    return Confirmation(f"Mend {character}’s sheet?", consequences, "Mend it" if line else "Delete it")


def moving_submission(submission: Submission, to: Character) -> Confirmation:
    read = f"{to}’s player can then read it at once: {quoted(submission.text)}"
    return Confirmation(f"Move this to {to}’s turn?", [read], f"Move it to {to}")


def dismissing(asked: RuleRequest) -> Confirmation:
    lost = "What is filled in on it is lost. You can still run the rule from a blank form."
    return Confirmation(f"Dismiss the form “{asked.title}”?", [lost], "Dismiss it")


def deleting_table(own: OwnTable) -> Confirmation:
    lost = f"Its rows are lost: {quoted(' / '.join(own.text.splitlines()[1:]))}"
    kept = ["What each character has heard from it stays on record."] if own.is_rumours else []
    return Confirmation(f"Delete the table “{own.title}”?", [lost, *kept, FOR_GOOD], "Delete the table")


def deleting_note(note: Note) -> Confirmation:
    lost = f"Its words and its links are lost: {quoted(note.text)}"
    return Confirmation("Delete this note?", [lost, FOR_GOOD], "Delete the note")
