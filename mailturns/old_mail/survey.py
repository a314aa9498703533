"""One pass over a source's headers, which finds who wrote to whom and saves an index of the mails."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from campaign.progress import Progress
from mailturns.inboxes import inbox_of
from traveller.errors import Refusal

from .files import Files
from .folders import MailboxFolders
from .found import Place, Skipped
from .heads import Head, noted

_INDEX, _SUMMARY = "index.jsonl", "survey.json"
_MOST_CORRESPONDENTS, _MOST_UNREADABLE = 2000, 1000
_SUBJECTS_COUNTED, _SUBJECTS_SHOWN = 30, 3


@dataclass(frozen=True)
class Correspondent:
    """An inbox that wrote or was written to. Drafts, trash and robots are not counted."""

    address: str
    name: str
    sent: int
    received: int
    first: datetime | None
    last: datetime | None
    subjects: list[str]  # the commonest first

    @property
    def mails(self) -> int:
        return self.sent + self.received


@dataclass(frozen=True)
class Survey:
    scratch: Path
    mails: int
    # Those who both wrote and were written to come first, and the busiest first among them.
    correspondents: list[Correspondent]
    # A guess at the addresses of the mailbox's owner, the likeliest first.
    own_addresses: list[str]
    unreadable: list[Skipped]

    @classmethod
    def load(cls, scratch: Path) -> "Survey":
        """Return the survey that `take_survey` saved in this folder."""
        saved = json.loads((scratch / _SUMMARY).read_bytes())
        people = [
            Correspondent(**{**one, "first": _moment(one["first"]), "last": _moment(one["last"])})
            for one in saved["correspondents"]
        ]
        return cls(scratch, saved["mails"], people, saved["own"], [Skipped(**one) for one in saved["unread"]])

    def heads(self) -> Iterator[Head]:
        with (self.scratch / _INDEX).open("rb") as index:
            for line in index:
                place, *rest = json.loads(line)
                yield Head(Place(*place), *rest)


def take_survey(source: Files | MailboxFolders, scratch: Path, progress: Progress | None = None) -> Survey:
    tally, unreadable, mails = _Tally(), [], 0
    try:
        with (scratch / _INDEX).open("w", encoding="ascii") as index:
            for found in source.scan(scratch, progress or Progress()):
                if isinstance(found, Skipped):
                    unreadable.append(found)
                elif (head := noted(found)).sender:
                    print(json.dumps(head), file=index)
                    mails += not head.is_extra
                    tally.add(head)
                elif not (head.unwanted or head.is_extra):
                    unreadable.append(Skipped(found.where, "It does not say who sent it."))
                del unreadable[_MOST_UNREADABLE:]
        summary = {"mails": mails, "correspondents": tally.correspondents(), "own": tally.own_addresses()}
        (scratch / _SUMMARY).write_text(json.dumps({**summary, "unread": list(map(asdict, unreadable))}))
    except OSError as error:
        what = f"“{Path(error.filename).name}”" if error.filename else "The mail"
        raise Refusal(f"{what} could not be read or unpacked: {error.strerror or error}.") from None
    return Survey.load(scratch)


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)


@dataclass(slots=True)
class _Inbox:
    address: str
    name: str = ""
    sent: int = 0
    received: int = 0
    as_owner: int = 0  # mails that were delivered to it, or that it put in Sent
    first: float | None = None
    last: float | None = None
    subjects: dict[str, int] = field(default_factory=dict)

    def note(self, head: Head) -> None:
        if head.time:
            self.first = min(self.first or head.time, head.time)
            self.last = max(self.last or head.time, head.time)
        if topic := head.topic[:100]:
            if topic not in self.subjects and len(self.subjects) >= _SUBJECTS_COUNTED:
                del self.subjects[min(self.subjects, key=self.subjects.__getitem__)]
            self.subjects[topic] = self.subjects.get(topic, 0) + 1


class _Tally:
    """Counts each inbox's mail."""

    def __init__(self) -> None:
        self._inboxes: dict[str, _Inbox] = {}
        self._pairs: Counter[tuple[str, str]] = Counter()
        self._seen: set[int] = set()

    def _inbox(self, address: str) -> _Inbox:
        return self._inboxes.setdefault(inbox_of(address), _Inbox(address))

    def add(self, head: Head) -> None:
        if head.unwanted or (head.is_extra and head.recipients.isdisjoint(self._inboxes)):
            return
        if (identity := hash(head.identity)) in self._seen:
            return
        self._seen.add(identity)
        sender = self._inbox(head.sender)
        sender.sent += 1
        sender.address, sender.name = head.sender, head.sender_name or sender.name
        sender.as_owner += head.is_in_sent
        if head.is_extra:
            return
        sender.note(head)
        for address in {inbox_of(one): one for one in head.to + head.copied}.values():
            if (recipient := self._inbox(address)) is not sender:
                recipient.received += 1
                recipient.note(head)
                self._pairs[inbox_of(head.sender), inbox_of(address)] += 1
        for address in head.delivered_to[:1]:
            self._inbox(address).as_owner += 1

    def correspondents(self) -> list[dict[str, object]]:
        inboxes = [one for one in self._inboxes.values() if one.sent or one.received]
        inboxes.sort(key=lambda one: (not (one.sent and one.received), -one.sent - one.received))
        return [
            {
                **{
                    name: getattr(one, name)
                    for name in ("address", "name", "sent", "received", "first", "last")
                },
                "subjects": [subject for subject, _ in Counter(one.subjects).most_common(_SUBJECTS_SHOWN)],
            }
            for one in inboxes[:_MOST_CORRESPONDENTS]
        ]

    def own_addresses(self) -> list[str]:
        """Guess the owner: the busiest inbox, and those that act or are named like it."""
        ranked = sorted(
            self._inboxes.items(), key=lambda one: -one[1].sent - one[1].received - one[1].as_owner
        )
        if not ranked:
            return []
        (key, owner), *others = ranked
        return [
            owner.address,
            *(
                one.address
                for other, one in others
                if one.sent
                and (one.as_owner or (one.name and one.name == owner.name))
                and not (self._pairs[key, other] and self._pairs[other, key])
            ),
        ]
