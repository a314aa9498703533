"""The wording of each "Are you sure?" page. A function returns None if there is no need to ask.

Words that promise a mail go through `claim_before`, which runs the action and rolls it back. If the action
changes the object that it is given, pass it a copy.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from django.db.models import QuerySet
from django.utils.text import Truncator

from campaign.models import Campaign, MappedWorld, Note, OtherName, Person, Sector
from campaign.rehearsal import rehearsal
from characters.models import Change, Character, Roll
from desk.staleness import digest_of
from mailturns.actions.applications import reject
from mailturns.actions.meetings import drop_plan, settle_request
from mailturns.actions.messages import announce
from mailturns.actions.mistakes import delete_character, made_their_scene, undo_meeting
from mailturns.actions.players import replace_token, seat_player, set_state
from mailturns.actions.referees import hand_over
from mailturns.actions.scenes import part_from_scene
from mailturns.actions.turns import open_part
from mailturns.actions.veterans import welcome_veterans
from mailturns.models import (
    Application,
    Draft,
    IncomingMail,
    MeetRequest,
    OutgoingMail,
    PastImport,
    RuleRequest,
    Submission,
)
from mailturns.outbox.outcomes import Outcomes, claim_before, watching_mail
from mailturns.template_filters import gist, shift
from timelines.actions.corrections import Correction, spans_together
from timelines.actions.maps import forget_name
from timelines.actions.plans import open_plans
from timelines.forecasts.forecast import Forecast, observe, rehearse
from timelines.models import Letter, Meeting, News, Npc, Plan, Span
from traveller.calendar import format_date
from traveller.durations import format_duration
from traveller.effects import Effect
from traveller.figures import counted

FOR_GOOD = "This cannot be undone."


@dataclass(frozen=True)
class Confirmation:
    """What an "Are you sure?" page shows. `button` is the label of its "Yes" button."""

    question: str
    consequences: Sequence[str]
    button: str
    warnings: Sequence[object] = ()

    @property
    def digest(self) -> str:
        """The value that "Yes" posts. It changes with the wording, so "Yes" agrees only to what was shown."""
        return digest_of([self.question, *self.consequences, *map(str, self.warnings)])


def quoted(text: str) -> str:
    return f"“{Truncator(text).chars(300)}”"


def mending_line(change: Change, line: Effect | None) -> Confirmation:
    fate = f"is replaced by “{line}”" if line else "is deleted"
    later = "The sheet is then worked out again, so later lines that failed because of it may work again."
    if change.kind in ("ship", "aboard") and not line:
        later += " Its ship’s fuel, cargo and the like then go to the ship that was in use before it."
    consequences = [f"The line {quoted(str(change))} {fate}.", later, FOR_GOOD]
    return Confirmation(f"Mend {change.character}’s sheet?", consequences, "Mend it" if line else "Delete it")


def deleting_note(note: Note) -> Confirmation:
    lost = f"Its words and its links are lost: {quoted(note.text)}"
    return Confirmation("Delete this note?", [lost, FOR_GOOD], "Delete the note")


def deleting_news(news: News) -> Confirmation:
    lost = f"Its words, place and date are lost: {quoted(news.text)}"
    return Confirmation("Delete this news?", [lost, FOR_GOOD], "Delete the news")


def deleting_npc(npc: Npc) -> Confirmation:
    lost = [f"Their description is lost: {quoted(npc.description)}"] if npc.description else []
    kept = "Notes about them stay, without the link. A draft in which they appear no longer has them."
    return Confirmation(f"Delete {npc}?", [*lost, kept, FOR_GOOD], f"Delete {npc}")


def removing_sector(sector: Sector) -> Confirmation:
    lost = f"It goes with its {counted(sector.worlds.count(), 'world')}, its routes and your changes to them."
    kept = "Past turns keep their places’ names. News to or from them is then timed without the map."
    return Confirmation(f"Remove {sector} from the map?", [lost, kept, FOR_GOOD], f"Remove {sector}")


def updating_sector(sector: Sector, changed: int, forecast: Forecast) -> Confirmation | None:
    if not changed:
        return despite(forecast, f"Import {sector}?", f"Import {sector}")
    lost = f"The file differs from the map in {counted(changed, 'world')}. What the map has for them is lost."
    return Confirmation(
        f"Update {sector} from this file?", [lost, FOR_GOOD], f"Update {sector}", forecast.warnings
    )


def removing_world(world: MappedWorld) -> Confirmation:
    lost = f"Its profile, {world.uwp}, and all else on its page are lost."
    kept = "Past turns keep the place’s name. News to or from it is then timed without the map."
    return Confirmation(f"Remove {world} from the map?", [lost, kept, FOR_GOOD], f"Remove {world}")


def changing_map(campaign: Campaign, act: Callable[[], object]) -> Confirmation | None:
    """Ask about a change to the map if it has a warning, as when it would part two characters."""
    return despite(rehearse(campaign, [], act), "Change the map?", "Change it")


def forgetting_name(name: OtherName, by: Person) -> Confirmation | None:
    """Ask before a world's former name is lost. A tied place can be tied again, so it needs less care."""
    if not name.is_former:
        return changing_map(name.world.sector.campaign, lambda: forget_name(copy(name), by=by))
    lost = f"Typed as a place, it will no longer find {name.world}."
    return Confirmation(f"Forget the name {name.key.title()}?", [lost, FOR_GOOD], "Forget it")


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


def despite(forecast: Forecast, question: str, button: str) -> Confirmation | None:
    """Return a question that lists the forecast's warnings, or None if it has none."""
    return Confirmation(question, [], button, forecast.warnings) if forecast.warnings else None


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


def moving_submission(submission: Submission, to: Character) -> Confirmation:
    read = f"{to}’s player can then read it at once: {quoted(submission.text)}"
    return Confirmation(f"Move this to {to}’s turn?", [read], f"Move it to {to}")


def undoing_meeting(meeting: Meeting, by: Person) -> Confirmation:
    told = claim_before("Both players are told that it never happened.", lambda: undo_meeting(meeting, by=by))
    lines = ["It no longer limits whom they can meet, or when.", told]
    if made_their_scene(meeting):
        lines.append("Their shared scene ends, and each keeps what they have written.")
    if wait := meeting.wait:
        lines.append(f"{wait.character}’s wait of {format_duration(wait.length)} is withdrawn.")
    names = f"{meeting.first.character} and {meeting.second.character}"
    return Confirmation(f"Undo the meeting of {names}?", lines, "Undo the meeting")


def seating(character: Character, address: str, by: Person) -> Confirmation | None:
    if character.player and character.player.email == address:
        return None
    lines = [f"Whoever reads {address} can then read {character}’s whole story, and write for them."]
    if character.player:
        lines.append(f"{character.player.email} loses both, and their reply address stops working for good.")
    told = claim_before(
        "The welcome is mailed at once.", lambda: seat_player(copy(character), address, by=by)
    )
    return Confirmation(f"Give {character} to {address}?", [*lines, told], "Mail the welcome")


def replacing_token(character: Character, by: Person) -> Confirmation:
    told = claim_before("The player is mailed a new one.", lambda: replace_token(character, by=by))
    lost = "Replies to any earlier mail are then held for you to look at."
    return Confirmation(f"Replace {character}’s reply address?", [told, lost, FOR_GOOD], "Replace it")


def erasing(campaign: Campaign, person: Person) -> Confirmation:
    names = ", ".join(campaign.characters.filter(player=person).order_by("id").values_list("name", flat=True))
    left = [f"They give up {names}."] if names else []
    lost = "Their address, their original mails and the game’s mail to them are erased. The story stays."
    return Confirmation(f"Erase {person.email}?", [*left, lost, FOR_GOOD], "Erase the address")


def leaving(character: Character) -> Confirmation:
    lost = "You get no more mail about them, and lose these pages, so keep the e-book first."
    return Confirmation(
        f"Give up {character}?", [lost, "Only the referee can invite you back."], f"Give up {character}"
    )


def forgetting_address(address: str) -> Confirmation:
    lost = "Mail from it will wait for the referee. If you add it again, you must confirm it again."
    return Confirmation(f"Remove {address}?", [lost], "Remove it")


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


def dismissing(asked: RuleRequest) -> Confirmation:
    lost = "What is filled in on it is lost. You can still run the rule from a blank form."
    return Confirmation(f"Dismiss the form “{asked.title}”?", [lost], "Dismiss it")


def approving_without_sheet(application: Application) -> Confirmation | None:
    if not (made := [one for one in application.candidates.all() if one.may_be_approved]):
        return None
    unused = f"The applicant has {counted(len(made), 'character')} to play, and none is chosen under Sheet."
    lines = [unused, "The new character gets only the changes that you typed."]
    return Confirmation(f"Approve {application} without a sheet?", lines, "Approve without one")


def rejecting(application: Application, by: Person) -> Confirmation:
    told = claim_before(f"{application.email} is told at once.", lambda: reject(copy(application), "", by=by))
    closed = "The application is closed, and they would have to apply again."
    return Confirmation(f"Reject {application}?", [told, closed], "Reject it")


def announcing(campaign: Campaign, text: str, by: Person) -> Confirmation:
    players = campaign.characters.exclude(player=None).values("player").distinct().count()
    told = claim_before(
        f"It is mailed to {counted(players, 'player')} at once.",
        lambda: announce(campaign, text, key=uuid4(), by=by),
    )
    return Confirmation("Send this to all players?", [quoted(text), told, FOR_GOOD], "Send to all players")


def deleting_upload(label: str) -> Confirmation:
    lost = f"Xboat’s copy of {label} is deleted, with what you have said about it. The game stays as it is."
    return Confirmation("Delete the upload?", [lost], "Delete it")


def stopping_import() -> Confirmation:
    lost = "You may have to upload the mail again. Any turns that are stored already stay, and can be undone."
    return Confirmation("Stop working on the old mail?", [lost], "Stop it")


def undoing_import(run: PastImport) -> Confirmation:
    consequences = []
    if mails := run.mails.count():
        consequences.append(
            f"The past turns made from its {counted(mails, 'mail')} are removed, with their files."
        )
    if made := ", ".join(map(str, run.made.order_by("name_key"))):
        consequences.append(
            f"It added {made}. Each is removed too, unless welcomed, played or changed since."
        )
    consequences.append("What has been played in Xboat stays. To have it back, you must bring it in again.")
    return Confirmation(f"Undo the import of {run.label}?", consequences, "Undo the import")


def welcoming_veterans(characters: Sequence[Character], word: str, by: Person) -> Confirmation:
    told = claim_before(
        f"A welcome is mailed to {', '.join(dict.fromkeys(str(one.player) for one in characters))}.",
        lambda: welcome_veterans(map(copy, characters), word=word, by=by),
    )
    return Confirmation("Tell the players that the game has moved?", [told, FOR_GOOD], "Send now")


def adding_referee(address: str) -> Confirmation:
    sees = f"Whoever reads {address} can then see every secret of the campaign, and remove you."
    return Confirmation(f"Make {address} a referee?", [sees], "Make them a referee")


def handing_over(campaign: Campaign, address: str, by: Person) -> Confirmation:
    lines = [
        claim_before("They are asked by mail.", lambda: hand_over(campaign, address, by=by)),
        "Nothing changes until they accept, and until then you can call it off.",
        f"Whoever reads {address} can then see every secret of the campaign, and you cannot.",
    ]
    return Confirmation(f"Hand the campaign over to {address}?", lines, "Ask them to take over")


def answering_hand_over(campaign: Campaign, *, accept: bool) -> Confirmation:
    if accept:
        lines = ["Whoever asked you stops refereeing it, and you see all its secrets."]
        return Confirmation(f"Take over {campaign}?", lines, "Take it over")
    lines = ["You can then take it over only if they ask again."]
    return Confirmation(f"Decline to take over {campaign}?", lines, "Decline")


def removing_referee(person: Person, *, by: Person) -> Confirmation:
    stops = "copies of turns can no longer be answered, and a reply that is about to leave is held back."
    if person == by:
        lines = [f"Your {stops}", "You lose the campaign at once. Only another referee can let you back in."]
        return Confirmation("Stop refereeing this campaign?", lines, "Step down")
    lines = [f"They lose the campaign at once. Their {stops}"]
    return Confirmation(f"Remove the referee {person.email}?", lines, "Remove them")


def giving_up(mail: OutgoingMail) -> Confirmation:
    lost = f"{mail.to} will never get “{mail.subject}”. The events in it still count in the game."
    return Confirmation("Give up on this mail?", [lost, FOR_GOOD], "Give up on it")


def sending_without_files(mail: OutgoingMail) -> Confirmation:
    lost = f"{mail.to} gets “{mail.subject}” without the files that cannot be read."
    return Confirmation("Send it without the file?", [lost, FOR_GOOD], "Send it")


def passing_mail(mail: IncomingMail, campaign: Campaign) -> Confirmation:
    seen = f"Its referees can then read the mail from {mail.sender}, and it leaves your list."
    return Confirmation(f"Pass this mail to {campaign}?", [seen, FOR_GOOD], "Pass it on")


def deleting_mail(mail: IncomingMail) -> Confirmation:
    lost = f"The mail from {mail.sender or 'an unreadable sender'} is lost, with its original and its files."
    return Confirmation("Delete this mail?", [lost, FOR_GOOD], "Delete it for good")


def forgetting_mailbox() -> Confirmation:
    lost = "No campaign’s mail is fetched or sent until you give the password again."
    return Confirmation("Forget the mailbox’s settings?", [lost], "Forget them")
