"""What is asked before changing the calendar, a past reply, news, an NPC or a meeting."""

from collections.abc import Callable, Iterator

from campaign.models import Person
from campaign.rehearsal import rehearsal
from characters.models import Character
from desk.confirmations import FOR_GOOD, Confirmation, quoted
from mailturns.actions.meetings import drop_plan, settle_request
from mailturns.actions.mistakes import made_their_scene, undo_meeting
from mailturns.actions.scenes import part_from_scene
from mailturns.models import (
    MeetRequest,
)
from mailturns.outbox.outcomes import Outcomes, claim_before, watching_mail
from mailturns.template_filters import gist, shift
from timelines.actions.corrections import Correction, spans_together
from timelines.forecasts.forecast import Forecast, observe
from timelines.models import Meeting, News, Npc, Plan, Span
from traveller.calendar import format_date
from traveller.durations import format_duration


def fixing_calendar(forecast: Forecast) -> Confirmation:
    bound = (
        "Every character, present and future, is tied to it at their own date. "
        "Two can then meet only on the same date."
    )
    return Confirmation("Use one fixed calendar?", [bound, FOR_GOOD], "Fix the calendar", forecast.warnings)


def tying_to_calendar(character: Character, date: int, forecast: Forecast) -> Confirmation:
    bound = (
        f"{character}’s present becomes {format_date(date)} on the calendar. Everyone whom they have met is "
        "tied with them, and can meet others on the calendar only on the same date."
    )
    return Confirmation(
        f"Tie {character} to the calendar?", [bound, FOR_GOOD], "Tie to the calendar", forecast.warnings
    )


def correcting(span: Span, verb: str, act: Callable[[], Correction], *also: str) -> Confirmation:
    """Ask before amending or withdrawing a span, and say what would move. `also` adds consequences."""
    cast = [one.character for one in spans_together(span)]
    with watching_mail() as mail, rehearsal():
        correction, forecast = observe(span.character.campaign, cast, act)
        told = claim_correction(mail, correction)
    lines = [*_moves(correction), *forecast.balances, *forecast.notes, *also, told]
    return Confirmation(
        f"{verb} this part of {span.character}’s story?", lines, f"{verb} it", forecast.warnings
    )


def claim_correction(mail: Outcomes, correction: Correction) -> str:
    """Return the words about a correction's mail, which in a scene goes to every player."""
    is_scene = len({one.character_id for one in correction.amendments}) > 1
    return mail.claim("Each player gets a correction." if is_scene else "The player gets a correction.")


def _moves(correction: Correction) -> Iterator[str]:
    """Describe each character, piece of news and letter that the correction moves."""
    for old, new in correction.presents:
        was, will = (f"{span.place} on {format_date(span.date)}" for span in (old, new))
        yield f"{old.character}’s present, now {was}, would be {will}."
    for character, seconds in correction.carried:
        yield f"{character}’s story would fall {shift(seconds)} beside the others’. Their own dates stay."
    for news in correction.news:
        yield f"The news “{gist(news.text, 60)}” would move to {news.place}."
    for letter in correction.letters:
        to = f" to {letter.addressed_to}" if letter.addressed_to else ""
        fate = (
            "wait, and leave after your new reply" if letter.is_held else "count as sent on that earlier date"
        )
        yield f"{letter.sent.character}’s letter{to} would {fate}."


def deleting_news(news: News) -> Confirmation:
    lost = f"Its words, place and date are lost: {quoted(news.text)}"
    return Confirmation("Delete this news?", [lost, FOR_GOOD], "Delete the news")


def deleting_npc(npc: Npc) -> Confirmation:
    lost = [f"Their description is lost: {quoted(npc.description)}"] if npc.description else []
    lost += ["Their sheet is lost."] if npc.changes.exists() else []
    kept = "Notes about them stay, without the link. A draft in which they appear no longer has them."
    return Confirmation(f"Delete {npc}?", [*lost, kept, FOR_GOOD], f"Delete {npc}")


def undoing_meeting(meeting: Meeting, by: Person) -> Confirmation:
    told = claim_before("Both players are told that it never happened.", lambda: undo_meeting(meeting, by=by))
    lines = ["It no longer limits whom they can meet, or when.", told]
    if made_their_scene(meeting):
        lines.append("Their shared scene ends, and each keeps what they have written.")
    if wait := meeting.wait:
        lines.append(f"{wait.character}’s wait of {format_duration(wait.length)} is withdrawn.")
    names = f"{meeting.first.character} and {meeting.second.character}"
    return Confirmation(f"Undo the meeting of {names}?", lines, "Undo the meeting")


def parting(character: Character, by: Person) -> Confirmation:
    lines = [
        claim_before("Every player in the scene is told at once.", lambda: part_from_scene(character, by=by)),
        "A reply that is about to leave is held back. To share a scene again they must meet again.",
    ]
    return Confirmation(f"Go on without {character}?", lines, f"Go on without {character}")


def dropping_plan(plan: Plan, by: Person) -> Confirmation:
    lost = "Its place and the players’ answers are lost."
    told = claim_before("A player who knows of it is told that it is off.", lambda: drop_plan(plan, by=by))
    names = " and ".join(one.name for one in plan.characters)
    return Confirmation(f"Drop the plan for {names}?", [lost, told, FOR_GOOD], "Drop the plan")


def turning_down(asked: MeetRequest, by: Person) -> Confirmation:
    told = claim_before(
        f"{asked.character}’s player is told at once that there is no meeting for now.",
        lambda: settle_request(asked, None, by=by),
    )
    return Confirmation(f"Turn down the wish to meet “{asked.name}”?", [told, FOR_GOOD], "Turn it down")
