"""Bringing in a character's past: turns that were played before the game came to Xboat.

Call these outside a transaction. They work in short ones of their own, so that play goes on meanwhile, and
each leaves a sound game. They send no mail, and run nothing that an old mail says.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from campaign.access import lock_as_referee
from campaign.models import Campaign, Person
from characters.models import Character
from mailturns.actions.arranging import arranging, forget_replies
from mailturns.actions.turns import open_part
from mailturns.actions.veterans import unmake_veterans
from mailturns.addresses import is_our_id, refuse_tokens_in, without_tokens
from mailturns.attachments import forget_attachments, keep_file
from mailturns.models import Attachment, IncomingMail, PastImport, PastListing, PastMail, Submission
from mailturns.models.past import STORY_SO_FAR
from mailturns.old_turns import OldMail, OldTurn
from mailturns.text_limit import refuse_long_text
from traveller.errors import Refusal

# How many mails are stored, or deleted, under one lock.
AT_ONCE = 60
# Seconds between locks. A writer that waits for SQLite tries again only every tenth of a second.
PAUSE = 0.11
UNDONE = "That import has been undone."


@dataclass
class Added:
    """What `add_past` added to one character's story."""

    turns: int = 0
    """How many turns are new, or have a new mail."""
    mails: int = 0
    is_waiting: bool = False
    """Whether a last, unanswered mail now waits in the queue."""
    remarks: list[str] = field(default_factory=list)
    """Sentences for the referee."""


@transaction.atomic
def begin_import(campaign: Campaign, label: str, *, by: Person) -> PastImport:
    lock_as_referee(campaign, by)
    return campaign.past_imports.create(author=by, label=label[:200])


def _lock(run: PastImport, by: Person) -> None:
    lock_as_referee(run.campaign, by)
    if not PastImport.objects.filter(pk=run.pk).exists():
        raise Refusal(UNDONE)


class _Known:
    """Recognises the mails that a character's story has already."""

    def __init__(self, character: Character) -> None:
        campaign, State = character.campaign, IncomingMail.State
        self.keys = set(character.past_mails.values_list("key", flat=True))
        filed = campaign.incoming.filter(state__in=(State.NEW, State.FILED))
        self._ids = {*filed.values_list("message_id", flat=True)}
        self._ids |= {*campaign.outgoing.exclude(provider_id="").values_list("provider_id", flat=True)}
        # A game that came from an archive has its submissions, but no mail log.
        unlogged = Submission.objects.filter(part__character=character, mail=None, past_mail=None)
        self._written = defaultdict[int, list[datetime]](list)
        for text, received_at in unlogged.values_list("text", "received_at").iterator():
            self._written[hash(text)].append(received_at)

    def has(self, key: str, message_id: str) -> bool:
        spellings = {message_id, message_id.strip("<>")} - {""}
        return key in self.keys or is_our_id(message_id) or not self._ids.isdisjoint(spellings)

    def has_words_of(self, mail: OldMail) -> bool:
        return any(
            abs(at - mail.sent_at) < timedelta(days=1) for at in self._written.get(hash(mail.text), ())
        )


def known_keys(character: Character, mails: Iterable[tuple[str, str]]) -> set[str]:
    """Of these (key, Message-ID) pairs, return the keys that were imported, or that Xboat filed or sent."""
    known = _Known(character)
    return {key for key, message_id in mails if known.has(key, message_id)}


@dataclass(frozen=True)
class _New:
    mail: OldMail
    is_answer: bool
    files: list[Attachment]


def add_past(run: PastImport, character: Character, turns: Iterable[OldTurn], *, by: Person) -> Added:
    """Add what is new in these turns. Give all of them, known mails included, oldest first."""
    with transaction.atomic():
        _lock(run, by)
        if character.campaign_id != run.campaign_id:
            raise Refusal(f"{character} is not in this campaign.")
    added, listing = Added(), PastListing(run=run, character=character)
    for count, batch in enumerate(_batches(listing, turns, added)):
        if count and batch:
            time.sleep(PAUSE)
        with transaction.atomic():
            _lock(run, by)
            with arranging(character, by):
                listing.save()
                # Another import may have stored some meanwhile.
                raced = character.past_mails.filter(key__in=[new.mail.key for new in batch])
                stored, part = set(raced.values_list("key", flat=True)), open_part(character)
                for new in batch:
                    if new.mail.key not in stored:
                        _store(run, character, new, part.pk)
                        added.mails += 1
    if added.mails:
        _describe_ending(character, listing.turns[-1], added)
    return added


def _batches(listing: PastListing, turns: Iterable[OldTurn], added: Added) -> Iterator[list[_New]]:
    """Yield the new mails, with their files stored, and list each mail as it passes.

    A batch ends with a turn unless that is very long, or a mail would wait in the queue for the next batch.
    """
    known, batch = _Known(listing.character), list[_New]()
    for turn in (turn for turn in turns if turn.mails):
        listing.turns.append(keys := [])
        is_new = False
        for place, mail in enumerate(turn.mails):
            keys.append(mail.key)
            is_answer = place >= len(turn.submissions)
            if known.has(mail.key, mail.message_id) or (not is_answer and known.has_words_of(mail)):
                continue
            known.keys.add(mail.key)
            batch.append(_New(mail, is_answer, _keep_files(listing.run, mail)))
            is_new = True
            if len(batch) >= 2 * AT_ONCE:
                yield batch
                batch = []
        added.turns += is_new
        if len(batch) >= AT_ONCE:
            yield batch
            batch = []
    if added.turns:
        yield batch


def _keep_files(run: PastImport, mail: OldMail) -> list[Attachment]:
    files = [keep_file(run.campaign, file.name, file.content_type, file.data) for file in mail.files()]
    if files:
        with transaction.atomic():
            _lock(run, run.author)
            run.files.add(*files)
    return files


def _store(run: PastImport, character: Character, new: _New, part: int) -> None:
    """Store one mail. A player's goes to the open turn, from which `arranging` moves it."""
    mail, text = new.mail, without_tokens(new.mail.text)
    row = PastMail(run=run, character=character, key=mail.key, sent_at=mail.sent_at)
    if new.is_answer:
        row.text, row.cut = text, mail.cut
    else:
        row.player_id, row.sender = character.player_id, mail.sender.lower()[:254]
        row.submission = Submission.objects.create(
            part_id=part, text=text, cut=mail.cut, received_at=mail.sent_at
        )
    row.save()
    if new.files:
        (row.submission or row).files.add(*new.files)


def _describe_ending(character: Character, last_keys: list[str], added: Added) -> None:
    mails = character.past_mails
    added.is_waiting = open_part(character).standing().exclude(past_mail=None).exists()
    last = mails.filter(key__in=last_keys)
    is_answered = last.filter(submission=None).exists()
    if is_answered and last.exclude(submission__part__span=None).exists():
        added.remarks.append(
            f"{character}’s last old mail has since been answered in Xboat. "
            "The older answer to it is kept as a past turn of its own."
        )
    elif not (added.is_waiting or is_answered) and last.filter(submission__part__is_past=True).exists():
        added.remarks.append(f"An unanswered mail of {character}’s is kept as past, since play has gone on.")


def finish_import(run: PastImport) -> bool:
    """Forget an import that added nothing. Return whether it is kept."""
    is_kept = any(rows.exists() for rows in (run.mails, run.made, run.seated, run.files))
    if not is_kept:
        PastImport.objects.filter(pk=run.pk).delete()
    return is_kept


def undo_import(run: PastImport, *, by: Person) -> list[str]:
    """Remove all that the import added. Return sentences for the referee about anything that stays."""
    with transaction.atomic():
        _lock(run, by)
    remarks = []
    theirs = Q(pk__in=run.listings.values("character")) | Q(pk__in=run.mails.values("character"))
    for character in run.campaign.characters.filter(theirs).order_by("id"):
        while _remove_some(run, character, by):
            time.sleep(PAUSE)
        if run.mails.filter(character=character).exists():
            remarks.append(f"The mail of {character}’s that you have since answered stays in its turn.")
    while _forget_some_files(run, by):
        time.sleep(PAUSE)
    with transaction.atomic():
        _lock(run, by)
        remarks += unmake_veterans(run, by=by)
        PastImport.objects.filter(pk=run.pk).delete()
    return remarks


@transaction.atomic
def _remove_some(run: PastImport, character: Character, by: Person) -> bool:
    """Delete some of the import's mails, and its listings with the last of them. Return if more are left."""
    _lock(run, by)
    in_no_reply = Q(submission__part__span=None) | Q(submission__question__isnull=False)
    unplayed = run.mails.filter(in_no_reply, character=character).order_by("id")
    mails = list(unplayed.values_list("pk", flat=True)[: AT_ONCE + 1])
    with arranging(character, by):
        going = PastMail.objects.filter(pk__in=mails[:AT_ONCE])
        forget_replies(list(going.exclude(answers=None).values_list("answers", flat=True)))
        # Table talk that was answered stays as a question, since its player was told the answer.
        character.questions.filter(submission__past_mail__in=going, answer="").delete()
        Submission.objects.filter(past_mail__in=going).delete()
        going.delete()
        if len(mails) <= AT_ONCE:
            run.listings.filter(character=character).delete()
    return len(mails) > AT_ONCE


@transaction.atomic
def _forget_some_files(run: PastImport, by: Person) -> bool:
    _lock(run, by)
    files = list(run.files.all()[: 4 * AT_ONCE])
    run.files.remove(*files)
    forget_attachments(files)
    return run.files.exists()


@transaction.atomic
def tell_story_so_far(character: Character, text: str, *, by: Person) -> None:
    """Make this the first turn of the character's past, in place of any earlier one. No text removes it."""
    text = text.replace("\r\n", "\n").rstrip().lstrip("\n")
    refuse_long_text("The story so far", text)
    refuse_tokens_in(text, "The story so far")
    lock_as_referee(character.campaign, by)
    if text == story_so_far(character):
        return
    for earlier in PastImport.objects.filter(mails__character=character, mails__key=STORY_SO_FAR):
        undo_import(earlier, by=by)
    if text:
        run = begin_import(character.campaign, f"{character}’s story so far", by=by)
        with arranging(character, by):
            run.mails.create(character=character, key=STORY_SO_FAR, sent_at=timezone.now(), text=text)


def story_so_far(character: Character) -> str:
    told = character.past_mails.filter(key=STORY_SO_FAR)
    return told.values_list("answers__turn__reply__prose", flat=True).first() or ""
