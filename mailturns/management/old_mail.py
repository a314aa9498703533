"""The verbs `xboat mail import` and `xboat mail undo`."""

import re
import signal
from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from textwrap import shorten
from typing import Any

from campaign.actions import campaign_named
from campaign.commandline import GameCommand
from campaign.models import Campaign
from campaign.people import clean_address
from campaign.progress import ConsoleProgress
from characters.actions import character_named
from mailturns import old_mail
from mailturns.actions.past import undo_import
from mailturns.inboxes import inbox_of
from mailturns.old_mail import CharacterChoice, Choices, Imported, Plan, Skipped, Story, Survey
from mailturns.old_mail.scratch import scratch_folder
from traveller.errors import Refusal
from traveller.figures import counted

_FREQUENT, _MOST_STRANGERS = 3, 10


def add_import_arguments(parser: ArgumentParser) -> None:
    parser.epilog = old_mail.LIMITS
    parser.add_argument("slug", help="the campaign's short name")
    parser.add_argument("paths", nargs="+", metavar="PATH", help="an mbox, an .eml file, a folder or a zip")
    parser.add_argument(
        "--mailbox", action="store_true", help="each PATH is a folder of the connected mailbox"
    )
    for flag, metavar, words in (
        ("--as", "ADDRESS=CHARACTER", "this address plays this character"),
        ("--referee", "ADDRESS", "a further address of the referee's"),
        ("--subject", "WORDS=CHARACTER", "take only threads with these words, or the name, in a subject"),
        ("--leave-out", "KEY", "a mail or thread to leave out, as --dry-run names it"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar=metavar, help=words)
    parser.add_argument("--dry-run", action="store_true", help="show the turns; stores nothing")


def add_undo_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("slug", help="the campaign's short name")
    parser.add_argument("number", nargs="?", type=int, help="the import; without it, they are listed")


def bring_in(command: GameCommand, options: dict[str, Any]) -> None:
    campaign, names, progress = campaign_named(options["slug"]), options["paths"], ConsoleProgress()
    choices = _choices(campaign, options)
    paths = [Path(name) for name in names]
    source = old_mail.MailboxFolders(names) if options["mailbox"] else old_mail.Files(paths)
    with _ending_cleanly(), scratch_folder() as scratch:
        survey = old_mail.take_survey(source, scratch, progress)
        plan = old_mail.make_plan(survey, choices, campaign, progress)
        mails = [mail for story in plan.stories for mail in story.left_out]
        if unknown := choices.left_out - {key for mail in mails for key in (mail.key, mail.thread)}:
            raise Refusal(f"No mail or thread has the key “{min(unknown)}”. --dry-run shows the keys.")
        label = ", ".join(path.name or str(path) for path in paths)
        imported = None
        if not options["dry_run"]:
            imported = old_mail.carry_out(plan, campaign, label, by=campaign.founder, progress=progress)
    if options["json"]:
        for story in plan.stories:
            turns, mails_added = _news(story, imported)
            command.write_json(character=story.name, turns=turns, mails=mails_added)
    else:
        command.write_text("\n".join(_summary(campaign, survey, choices, plan, imported)))


def undo(command: GameCommand, options: dict[str, Any]) -> None:
    campaign, number = campaign_named(options["slug"]), options["number"]
    runs = {run.pk: run for run in campaign.past_imports.all()}
    listed = [f"{run.pk}: {run.label}, on {run.made_at:%Y-%m-%d}" for run in runs.values()]
    if not runs:
        raise Refusal(f"{campaign} has no import to undo.")
    if number not in runs:
        raise Refusal("\n".join(["Give the number of the import to undo:", *listed]))
    remarks = undo_import(runs[number], by=campaign.founder)
    command.write_text("\n".join([f"Import {number} is undone.", *remarks]))


@contextmanager
def _ending_cleanly() -> Iterator[None]:
    """Treat a request to end like Ctrl-C, so that the scratch folder is still removed."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        raise Refusal("The import was stopped. Run it again to finish, or see `xboat mail undo`.") from None
    finally:
        signal.signal(signal.SIGTERM, before)


def _choices(campaign: Campaign, options: dict[str, Any]) -> Choices:
    """Return the campaign's own addresses with those typed. One given with --as plays only as it says."""
    usual = old_mail.choices_for(campaign)
    typed = [(clean_address(address), name) for address, name in _pairs(campaign, "--as", options["as"])]
    taken = {inbox_of(address) for address, _ in typed}
    addresses, words = defaultdict(list), defaultdict(list)
    for one in usual.characters:
        addresses[one.name] = [address for address in one.addresses if inbox_of(address) not in taken]
    for address, name in typed:
        addresses[name].append(address)
    for phrase, name in _pairs(campaign, "--subject", options["subject"]):
        words[name].append(phrase)
    if not addresses:
        raise Refusal(f"{campaign} has no players yet. Add each with `xboat character new`, then import.")
    return Choices(
        (*usual.referee_addresses, *map(clean_address, options["referee"])),
        tuple(CharacterChoice(name, tuple(theirs), tuple(words[name])) for name, theirs in addresses.items()),
        frozenset(options["leave_out"]),
    )


def _pairs(campaign: Campaign, flag: str, values: list[str]) -> Iterator[tuple[str, str]]:
    """Yield each value's left side, and the name of the character on its right."""
    for value in values:
        if not (match := re.fullmatch(r"(.*\S)\s*=\s*(\S.*)", value)):
            raise Refusal(f"“{flag} {value}” must end with = and a character’s name.")
        if not (character := character_named(campaign, match[2])):
            names = ", ".join(campaign.characters.values_list("name", flat=True)) or "none"
            raise Refusal(f"{campaign} has no character called “{match[2]}”. Its characters: {names}.")
        yield match[1], character.name


def _news(story: Story, imported: Imported | None) -> tuple[int, int]:
    """Return how many turns and mails were added to a story, or would be."""
    if imported and (added := imported.added.get(story.name)):
        return added.turns, added.mails
    new = [turn for turn in story.turns if not turn.is_known]
    return len(new), sum(not mail.is_known for turn in new for mail in turn.mails)


def _summary(
    campaign: Campaign, survey: Survey, choices: Choices, plan: Plan, imported: Imported | None
) -> Iterator[str]:
    yield f"Looked through {counted(survey.mails, 'mail')}."
    for story in plan.stories:
        turns, mails = _news(story, imported)
        news = f"{counted(turns, 'turn')} from {counted(mails, 'new mail')}" if mails else "nothing new"
        yield f"{story.name}: {news if story.turns else 'no mail found'}."
        if not imported:
            yield from _preview(story)
        elif added := imported.added.get(story.name):
            if added.is_waiting:
                yield "  The last mail was never answered, and waits in the queue."
            yield from (f"  {remark}" for remark in added.remarks)
    yield from _left_out(plan, in_full=not imported)
    yield from _strangers(survey, choices)
    if not imported:
        yield "Nothing was stored. To leave a mail or thread out, add --leave-out and its key."
    elif imported.run:
        yield f"Nothing was sent. To take it all back: xboat mail undo {campaign.slug} {imported.run.pk}"


def _preview(story: Story) -> Iterator[str]:
    thread = ""
    for number, turn in enumerate(story.turns, 1):
        for mail in (mail for mail in turn.mails if not mail.is_known):
            if thread != (thread := mail.thread):
                yield f"  Thread “{mail.subject}” [{thread}]"
            who = "player" if mail in turn.submissions else "referee"
            words = shorten(mail.text[:200], 50, placeholder="…") or ", ".join(mail.file_names)
            yield f"    Turn {number}, {mail.sent_at:%Y-%m-%d}, {who}: {words} [{mail.key}]"


def _left_out(plan: Plan, *, in_full: bool) -> Iterator[str]:
    if plan.other_mails:
        yield f"Passed over {counted(plan.other_mails, 'mail')} of other people."
    for reason, count in Counter(one.reason for one in plan.skipped).most_common():
        yield f"Left out {counted(count, 'mail')}: {reason}"
        for one in plan.skipped:
            if one.reason == reason and (in_full or one.needs_a_choice):
                yield f"  {_named(one)}"
    for one in plan.unreadable:
        yield f"Could not read {_named(one)}: {one.reason}"


def _named(one: Skipped) -> str:
    day = f"{one.sent_at:%Y-%m-%d}" if one.sent_at else ""
    details = [one.sender, f"“{one.subject}”" if one.subject else "", day]
    return f"{one.where} ({', '.join(filter(None, details))})" if any(details) else one.where


def _strangers(survey: Survey, choices: Choices) -> Iterator[str]:
    players = (address for one in choices.characters for address in one.addresses)
    matched = {inbox_of(address) for address in (*choices.referee_addresses, *players)}
    strangers = [
        one
        for one in survey.correspondents
        if inbox_of(one.address) not in matched
        and (one.address in survey.own_addresses or (one.sent and one.received and one.mails >= _FREQUENT))
    ]
    if strangers:
        yield "Not matched. For a player add --as ADDRESS=CHARACTER, and for yourself --referee ADDRESS:"
    for one in strangers[:_MOST_STRANGERS]:
        yield f"  {one.address}{f' ({one.name})' if one.name else ''}, {counted(one.mails, 'mail')}"
